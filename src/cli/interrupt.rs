//! Ctrl-C ends the program at once, unless that would leave half a file or lose finished work.

use std::ffi::c_int;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

struct Handlers {
    /// Whether a signal ends the program at once.
    fatal: Arc<AtomicBool>,
    /// The signal that came while it did not, or 0.
    pending: Arc<AtomicUsize>,
}

static HANDLERS: LazyLock<Handlers> = LazyLock::new(|| {
    let handlers = Handlers { fatal: Arc::new(true.into()), pending: Arc::default() };
    // A signal that cannot be caught ends the program as it would have anyway.
    for signal in [SIGINT, SIGTERM] {
        let _ = flag::register_conditional_default(signal, Arc::clone(&handlers.fatal));
        let _ = flag::register_usize(signal, Arc::clone(&handlers.pending), signal as usize);
    }
    // Once this is caught, a file that passes the user's size limit is a failed write like any other.
    #[cfg(unix)]
    let _ = flag::register(signal_hook::consts::SIGXFSZ, Arc::default());
    handlers
});

/// Does the work, and only then obeys a Ctrl-C that came meanwhile. Other threads may call this
/// only within such work.
pub fn deferred<T>(work: impl FnOnce() -> T) -> T {
    let outermost = HANDLERS.fatal.swap(false, SeqCst);
    let result = work();
    if outermost {
        HANDLERS.fatal.store(true, SeqCst);
        if is_pending() {
            let _ = low_level::emulate_default_handler(HANDLERS.pending.load(SeqCst) as c_int);
        }
    }
    result
}

/// Whether deferred work should wind up.
pub fn is_pending() -> bool {
    HANDLERS.pending.load(SeqCst) != 0
}
