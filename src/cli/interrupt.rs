//! A signal ends the program at once, unless that would leave half a file or lose finished work. A second
//! Ctrl-C waits only for the files that are being written, and a third for nothing.

use std::ffi::c_int;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

#[derive(Default)]
struct Handlers {
    /// Whether a signal ends the program at once.
    fatal: Arc<AtomicBool>,
    /// The last signal that came while it did not, or 0.
    pending: Arc<AtomicUsize>,
    /// Whether one came since the last was put off.
    heard: Arc<AtomicBool>,
}

static HANDLERS: LazyLock<Handlers> = LazyLock::new(|| {
    let handlers = Handlers { fatal: Arc::new(true.into()), ..Handlers::default() };
    // A signal that cannot be caught ends the program as it would have anyway.
    for signal in [SIGINT, SIGTERM].into_iter().chain(hang_up()) {
        let _ = flag::register_conditional_default(signal, Arc::clone(&handlers.fatal));
        let _ = flag::register_usize(signal, Arc::clone(&handlers.pending), signal as usize);
        let _ = flag::register(signal, Arc::clone(&handlers.heard));
    }
    // The other signals are often sent twice for one cause.
    let _ = flag::register(SIGINT, Arc::clone(&handlers.fatal));
    // Once this is caught, a file that passes the user's size limit is a failed write like any other.
    #[cfg(unix)]
    let _ = flag::register(signal_hook::consts::SIGXFSZ, Arc::default());
    handlers
});

/// The signal, unless it is ignored, since catching it would undo `nohup`.
#[cfg(target_os = "linux")]
fn hang_up() -> Option<c_int> {
    use signal_hook::consts::SIGHUP;
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let ignored = status.lines().find_map(|line| line.strip_prefix("SigIgn:"))?;
    (u128::from_str_radix(ignored.trim(), 16).ok()? & (1 << (SIGHUP - 1)) == 0).then_some(SIGHUP)
}

/// Elsewhere, safe code cannot tell whether it is ignored.
#[cfg(not(target_os = "linux"))]
fn hang_up() -> Option<c_int> {
    None
}

/// Does the work, and only then obeys a signal that came meanwhile. Other threads may call this
/// only within such work.
pub fn deferred<T>(work: impl FnOnce() -> T) -> T {
    if !HANDLERS.fatal.swap(false, SeqCst) {
        return work();
    }
    // What came earlier is for the work round this one to obey.
    let was_heard = HANDLERS.heard.swap(false, SeqCst);
    let result = work();
    HANDLERS.fatal.store(true, SeqCst);
    if HANDLERS.heard.fetch_or(was_heard, SeqCst) {
        let _ = low_level::emulate_default_handler(HANDLERS.pending.load(SeqCst) as c_int);
    }
    result
}

/// Whether deferred work should wind up.
pub fn is_pending() -> bool {
    HANDLERS.pending.load(SeqCst) != 0
}
