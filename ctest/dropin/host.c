/* Like an interpreter, this is linked against no OpenSHMEM and loads modules as it goes.
 * A path loads a module, "close" unloads it, and any other word calls that function in it. */
#include <dlfcn.h>
#include <stdio.h>
#include <string.h>

int main(int argc, char **argv)
{
    void *module = NULL;
    for (int i = 1; i < argc; i++) {
        int done;
        if (strchr(argv[i], '/')) {
            done = (module = dlopen(argv[i], RTLD_NOW | RTLD_LOCAL)) != NULL;
        } else if (strcmp(argv[i], "close") == 0) {
            done = dlclose(module) == 0;
        } else {
            void (*function)(void) = (void (*)(void))dlsym(module, argv[i]);
            if ((done = function != NULL))
                function();
        }
        if (!done) {
            fprintf(stderr, "CHECK FAILED: %s\n", dlerror());
            return 99;
        }
    }
    return 0;
}
