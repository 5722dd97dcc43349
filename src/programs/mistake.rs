//! Why a step failed, and where in the program.

use crate::words::{Text, say};

pub(super) enum StepError {
    /// The table has no reply, and no host to ask for one.
    Unknown,
    Mistake(Mistake),
}

impl From<Mistake> for StepError {
    fn from(mistake: Mistake) -> StepError {
        StepError::Mistake(mistake)
    }
}

#[derive(Clone)]
pub(super) struct Mistake {
    pub line: Option<u32>,
    pub cause: Text,
}

impl From<Text> for Mistake {
    fn from(cause: Text) -> Mistake {
        Mistake { line: None, cause }
    }
}

impl Mistake {
    /// What the step printed often shows how it came to fail.
    pub fn new(line: Option<u32>, cause: Text, printed: &str) -> Mistake {
        let words = Text::verbatim(printed);
        let printed = (!printed.is_empty()).then(|| say!(program_printed { words }));
        let cause = Text::sentences([cause].into_iter().chain(printed));
        Mistake { line, cause }
    }

    pub fn in_words(self) -> Text {
        let cause = self.cause;
        match self.line {
            Some(line) => say!(program_error_on_line { line, cause }),
            None => cause,
        }
    }
}
