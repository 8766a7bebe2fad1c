# The installed commands and the environment variables.

add_program(probe probe.c)
add_script(compilers.sh)
add_script(foreign.sh)
add_script(launcher.sh)
add_script(options.sh)
add_script(settings.sh)
