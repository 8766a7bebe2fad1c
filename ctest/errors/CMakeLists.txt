# Jobs that go wrong or end early. The programs misbehave; the scripts judge what the user sees.

add_program(misuse misuse.c)
add_program(ending ending.c)
add_script(checks.sh)
add_script(endings.sh)
add_cases(late_calls late_calls.c PES 1 3)
