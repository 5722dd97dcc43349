//! The files of a recording as text, and the places in them.

use std::ops::Range;

use crate::words::{Text, say};

/// A line that is quoted is cut to this many characters.
const MAX_QUOTED: usize = 400;

pub(crate) struct File {
    pub name: String,
    pub text: String,
}

impl File {
    /// A byte order mark decides the encoding, as Windows' shells write UTF-16. A byte that is no
    /// text spoils only its own line.
    pub fn decode(name: String, bytes: Vec<u8>) -> File {
        let mut text = match encoding_rs::Encoding::for_bom(&bytes) {
            Some((encoding, _)) => encoding.decode(&bytes).0.into_owned(),
            None => String::from_utf8(bytes)
                .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned()),
        };
        if !text.contains('\n') {
            text = text.replace('\r', "\n");
        }
        File { name, text }
    }

    /// Whether it begins as gzip, zip, zstd or xz does.
    pub(super) fn is_compressed(&self) -> bool {
        let starts = [
            "\u{1f}\u{fffd}",
            "PK\u{3}\u{4}",
            "(\u{fffd}/\u{fffd}",
            "\u{fffd}7zXZ",
        ];
        starts.iter().any(|it| self.text.starts_with(it))
    }

    /// Why it has no events, if that is plain without reading its lines.
    pub(super) fn unfit(&self) -> Option<Text> {
        let (file, text) = (Text::verbatim(&self.name), self.text.trim());
        let start = text.chars().take(1_000);
        let odd = start.clone().filter(|&it| it == '\u{fffd}' || it < '\t');
        let is_array = |it: &str| it.trim_start().starts_with('{');
        if text.is_empty() {
            Some(say!(recording_file_empty { file }))
        } else if 20 * odd.count() > start.count() {
            Some(say!(recording_file_not_text { file }))
        } else {
            let is_array = text.strip_prefix('[').is_some_and(is_array);
            is_array.then(|| say!(recording_file_is_array { file }))
        }
    }

    /// Each line without its padding, with its number and its bytes. Blank ones are left out.
    pub(super) fn lines(&self) -> Vec<(u32, Range<u32>)> {
        let is_padding = |it: char| it.is_whitespace() || it == '\u{feff}' || it == '\0';
        let mut offset = 0;
        let span = |(whole, number): (&str, u32)| {
            let text = whole.trim_start_matches(is_padding);
            let start = offset + (whole.len() - text.len()) as u32;
            let text = text.trim_end_matches(is_padding);
            // Lines that were copied from an array keep their commas.
            let length = text.len() - usize::from(text.ends_with("},"));
            offset += whole.len() as u32;
            (length > 0).then_some((number, start..start + length as u32))
        };
        let lines = self.text.split_inclusive('\n').zip(1..);
        lines.filter_map(span).collect()
    }

    pub(super) fn slice(&self, bytes: &Range<u32>) -> &str {
        &self.text[bytes.start as usize..bytes.end as usize]
    }
}

/// Where an event was written.
#[derive(Clone, Debug)]
pub(super) struct Place {
    pub file: u32,
    /// It counts from 1.
    pub line: u32,
    pub bytes: Range<u32>,
    /// How many lines before it in its file looked like events, but could not be read.
    pub damage: u32,
}

pub(super) struct Files(pub Vec<File>);

impl Files {
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|file| file.name.as_str())
    }

    pub fn text(&self, place: &Place) -> &str {
        self.0[place.file as usize].slice(&place.bytes)
    }

    /// Such as "run.jsonl:12".
    pub fn address(&self, place: &Place) -> String {
        format!("{}:{}", self.0[place.file as usize].name, place.line)
    }

    pub fn quote(&self, place: &Place) -> String {
        abridged(self.text(place), MAX_QUOTED)
    }
}

pub(super) fn abridged(text: &str, most_chars: usize) -> String {
    match text.char_indices().nth(most_chars) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}
