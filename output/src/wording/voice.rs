//! Who is being spoken to.

use std::cell::Cell;

use h5rmg_mechanics::settings::Language;

thread_local! {
    static CURRENT: Cell<Voice> = Cell::default();
}

/// The language and the manner of errors, warnings, notes, verdicts, reports and pictures.
///
/// Each is worded when it is made, in the voice of its thread, which is English outside [`Voice::during`].
/// No voice changes a map's bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Voice {
    pub(super) language: Language,
    pub(super) is_plain: bool,
}

impl Voice {
    /// As the command line speaks: it names flags, and quotes in backticks.
    pub fn new(language: Language) -> Self {
        Self { language, is_plain: false }
    }

    /// For people who have no command line: without flags, backticks or the messages of other libraries.
    pub fn plain(language: Language) -> Self {
        Self { language, is_plain: true }
    }

    /// This thread's voice, to be handed to another.
    pub fn current() -> Self {
        CURRENT.get()
    }

    pub fn language(self) -> Language {
        self.language
    }

    /// Does the work with this voice as the thread's.
    pub fn during<T>(self, work: impl FnOnce() -> T) -> T {
        struct Restore(Voice);

        impl Drop for Restore {
            fn drop(&mut self) {
                CURRENT.set(self.0);
            }
        }

        let _even_after_a_panic = Restore(CURRENT.replace(self));
        work()
    }
}
