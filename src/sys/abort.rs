//! A last word before `abort` ends the process.

/// Has `hook` run when the program aborts, unless it handles that itself. The hook may hang on a
/// lock that the program held, so an alarm bounds it.
pub fn before(hook: fn()) {
    static HOOK: std::sync::OnceLock<fn()> = std::sync::OnceLock::new();
    extern "C" fn handle(signal: libc::c_int) {
        // SAFETY: none of these calls takes a pointer.
        unsafe {
            libc::signal(signal, libc::SIG_DFL);
            libc::alarm(5);
            HOOK.get().into_iter().for_each(|hook| hook());
            libc::raise(signal);
        }
    }
    HOOK.get_or_init(|| hook);
    // SAFETY: `sigaction` is plain data, a null new action only queries, and the library that
    // holds the handler is never unloaded.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(libc::SIGABRT, std::ptr::null(), &mut action);
        if action.sa_sigaction == libc::SIG_DFL {
            libc::signal(libc::SIGABRT, handle as extern "C" fn(_) as libc::sighandler_t);
        }
    }
}
