//! Why some input was refused, and which part of it is to blame.

use std::fmt;

use serde::Serialize;

use super::spelling::quote;
use crate::words::{Text, say};

/// Why some input was refused. It displays as the cause, after the line if there is one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    pub(crate) line: Option<u32>,
    /// From the top of the document to the value at fault.
    pub(crate) path: Vec<Step>,
    /// The line at fault within that value, if it is a text of several.
    pub(crate) line_within: Option<u32>,
    /// It names the key at fault, but not the line.
    pub(crate) message: String,
    /// The message without the key that it begins with, if it begins with one.
    pub(crate) complaint: Option<String>,
}

pub(crate) type Result<T> = std::result::Result<T, Error>;

/// One step into a table or a list.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub(crate) enum Step {
    Key(String),
    Index(usize),
}

impl From<&str> for Step {
    fn from(key: &str) -> Step {
        Step::Key(key.into())
    }
}

impl From<usize> for Step {
    fn from(index: usize) -> Step {
        Step::Index(index)
    }
}

impl Error {
    /// The message is worded at once, in the language being spoken.
    pub(crate) fn new(message: Text) -> Error {
        Error {
            line: None,
            path: Vec::new(),
            line_within: None,
            message: message.to_string(),
            complaint: None,
        }
    }

    /// A complaint such as "must be true", which the nearest key on its path will head.
    pub(crate) fn of_value(complaint: Text) -> Error {
        Error {
            complaint: Some(complaint.to_string()),
            ..Error::new(complaint)
        }
    }

    pub(crate) fn missing(key: &str, table: &str) -> Error {
        let table = quote(table);
        Error::of_value(say!(key_missing { table })).at(key)
    }

    /// Notes, on the way out of a table or a list, where in it the fault lies.
    pub(crate) fn at(mut self, step: impl Into<Step>) -> Error {
        let step = step.into();
        if let Step::Key(key) = &step {
            self = self.headed_by(key);
        }
        self.path.insert(0, step);
        self
    }

    pub(super) fn headed_by(mut self, key: &str) -> Error {
        let has_key = self.path.iter().any(|step| matches!(step, Step::Key(_)));
        if let (Some(complaint), false) = (&self.complaint, has_key) {
            let key = quote(key);
            let complaint = Text::verbatim(complaint);
            self.message = say!(error_of_key { key, complaint }).to_string();
        }
        self
    }

    pub(crate) fn on_line(self, line: Option<u32>) -> Error {
        Error { line, ..self }
    }
}

/// [`Error::at`] for results.
pub(crate) trait At {
    fn at(self, step: impl Into<Step>) -> Self;
}

impl<T> At for Result<T> {
    fn at(self, step: impl Into<Step>) -> Result<T> {
        self.map_err(|error| error.at(step))
    }
}

/// Checks a key's value, if the key was given.
pub(crate) fn given<T, U>(
    key: &str,
    value: Option<T>,
    check: impl FnOnce(T) -> Result<U>,
) -> Result<Option<U>> {
    value.map(check).transpose().at(key)
}

/// Checks each item of a list.
pub(crate) fn each<T, U>(
    items: impl IntoIterator<Item = T>,
    mut check: impl FnMut(T) -> Result<U>,
) -> Result<Vec<U>> {
    let items = items.into_iter().enumerate();
    items.map(|(index, item)| check(item).at(index)).collect()
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let message = Text::verbatim(&self.message);
        match self.line {
            Some(line) => say!(error_on_line { line, message }).fmt(f),
            None => message.fmt(f),
        }
    }
}

impl std::error::Error for Error {}
