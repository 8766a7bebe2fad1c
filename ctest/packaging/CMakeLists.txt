# Installing, packing, and building against the result as other projects do.

add_script(install.sh)
add_script(users.sh)
add_script(manual.sh)
