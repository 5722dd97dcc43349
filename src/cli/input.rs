//! Finds what a command's arguments name.

use std::fmt::Display;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use encoding_rs::UTF_8;

use super::Failure;
use crate::scenario::document::{Document, MAX_BYTES};
use crate::scenario::{Error, Opened, Scenario, catalogue, link};
use crate::words::{Text, say};

pub(super) fn in_file(path: &Path, cause: impl Display) -> Failure {
    Failure::BadInput(say!(cli_in_file {
        file: Text::verbatim(path.display()),
        cause: Text::verbatim(cause)
    }))
}

/// Reads no more of an oversized file than it takes to refuse it.
pub(super) fn read_bytes(path: &Path, max_bytes: usize) -> Result<Vec<u8>, Failure> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(max_bytes as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| in_file(path, error))?;
    if bytes.len() > max_bytes {
        let mebibytes = max_bytes >> 20;
        return Err(in_file(path, say!(cli_file_too_large { mebibytes })));
    }
    Ok(bytes)
}

/// It is UTF-8, unless a byte order mark says UTF-16, which is what PowerShell 5.1's `>` writes.
pub(super) fn read_text(path: &Path, max_bytes: usize) -> Result<String, Failure> {
    let bytes = read_bytes(path, max_bytes)?;
    let (text, _, is_malformed) = UTF_8.decode(&bytes);
    if is_malformed {
        let line = text
            .lines()
            .position(|it| it.contains(char::REPLACEMENT_CHARACTER));
        let error = Error::new(say!(cli_not_utf8)).on_line(line.map(|it| it as u32 + 1));
        return Err(in_file(path, error));
    }
    Ok(text.into_owned())
}

/// Opens a share link, a file or a built-in name, in order to simulate it.
pub(super) fn open_scenario(argument: &str) -> Result<Opened, Failure> {
    let opened = open_lesson(argument)?;
    opened.scenario.refuse_recording()?;
    Ok(opened)
}

/// The same, but it may hold a recording.
pub(super) fn open_lesson(argument: &str) -> Result<Opened, Failure> {
    if link::is_link(argument) {
        return Ok(link::open(argument)?);
    }
    let path = Path::new(argument);
    if path.extension().is_none() && (path.is_dir() || !path.exists()) {
        let no_such = |error| {
            let name = Text::verbatim(argument);
            let cause = Text::verbatim(error);
            Failure::BadInput(say!(cli_no_such_scenario { name, cause }))
        };
        return catalogue::find(argument).map(Opened::from).map_err(no_such);
    }
    let scenario = Scenario::from_toml(&read_text(path, MAX_BYTES)?);
    Ok(scenario.map_err(|error| in_file(path, error))?.into())
}

/// Gives an error in an assignment its file and line.
pub(super) fn locate(error: Error, argument: &str) -> Failure {
    let text = read_text(Path::new(argument), MAX_BYTES).unwrap_or_default();
    let located = Document::parse(&text).and_then(|it| it.locate::<()>(Err(error.clone())));
    let error = located.err().filter(|_| !text.is_empty()).unwrap_or(error);
    Failure::BadInput(Text::verbatim(format_args!("{argument}: {error}")))
}

/// An author's text with no control character that a terminal would obey.
pub(super) fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control(), " ")
}
