/* As much of a UCX that is too old as it takes to say so. */

void ucp_get_version(unsigned *major, unsigned *minor, unsigned *release)
{
    *major = 1;
    *minor = 12;
    *release = 1;
}

const char *ucp_get_version_string(void)
{
    return "1.12.1";
}
