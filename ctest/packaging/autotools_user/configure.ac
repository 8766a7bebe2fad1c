AC_INIT([ring], [1])
AM_INIT_AUTOMAKE([foreign no-dependencies])
AC_PROG_CC
AC_CHECK_HEADER([shmem.h], [], [AC_MSG_ERROR([no shmem.h])])
AC_CHECK_FUNCS([shmem_team_split_2d shmem_no_such_routine])
AC_CONFIG_FILES([Makefile])
AC_OUTPUT
