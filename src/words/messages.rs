//! How code declares the messages that it asks the catalogues for.

use super::phrase::Phrase;

/// Declares a function for each message, which takes a phrase for each of its arguments. An argument that is a list
/// also gives the message its length: a catalogue can use `cells_count` beside `cells`.
///
/// Each message stands on a line of its own. A test reads those lines, and checks the catalogues against them.
macro_rules! messages {
    ($($id:ident($($argument:ident),*))*) => {$(
        #[allow(clippy::too_many_arguments, reason = "a message takes all that it says")]
        pub fn $id($($argument: $crate::words::Phrase),*) -> $crate::words::Phrase {
            $crate::words::Phrase::message(stringify!($id), &[$(stringify!($argument)),*], &mut [$($argument),*])
        }
    )*};
}
pub(crate) use messages;

impl Phrase {
    /// Pairs the `arguments` of a message with their `names`. It moves them out of a slice and leaves dummies behind,
    /// so that one compiled copy serves messages with any number of arguments.
    #[inline(never)]
    pub(crate) fn message(id: &'static str, names: &[&'static str], arguments: &mut [Self]) -> Self {
        let taken = arguments.iter_mut().map(|argument| std::mem::replace(argument, Self::Number(0)));
        // An id comes in two halves, for the families of messages. This one is whole in its first.
        Self::Message([id, ""], names.iter().copied().zip(taken).collect())
    }
}
