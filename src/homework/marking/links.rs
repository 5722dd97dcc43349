//! Finds the link in a cell, among a student's own words or a platform's HTML.

use crate::scenario::Result;
use crate::scenario::link::Contents;

const MARKER: &str = "run=";
/// Mail scanners put a link inside one of their own.
const ESCAPED_MARKER: &str = "%23run%3D";
/// Links in one cell, and lines that one link may be broken into.
const MOST_LINKS: usize = 8;
const MOST_LINES: usize = 64;

pub(crate) fn holds_link(text: &str) -> bool {
    text.contains("#run=") || text.starts_with(MARKER) || text.contains(ESCAPED_MARKER)
}

/// The last whole link in `cell`. Only its checksum can tell a link that goes on in the next line
/// from one that is followed by a word.
pub(crate) fn read_link(cell: &str, max_bytes: usize) -> Result<Contents> {
    let cell = cell.replace(ESCAPED_MARKER, "#run=");
    let complaint = match Contents::read(&cell, max_bytes) {
        Ok(link) => return Ok(link),
        Err(complaint) => complaint,
    };
    let starts = cell.rmatch_indices(MARKER).take(MOST_LINKS);
    let guesses = starts.flat_map(|(start, _)| ever_longer(&cell[start + MARKER.len()..]));
    let mut links = guesses.filter_map(|guess| Contents::read(&guess, max_bytes).ok());
    links.next().ok_or(complaint)
}

/// The link that `text` starts, as far as each place where it could end.
fn ever_longer(text: &str) -> impl Iterator<Item = String> {
    let (version, packed) = text.split_once('.').unwrap_or_default();
    // What lies between `<` and `>` is a tag, such as the `<br>` of a broken line.
    let outside_tags = packed
        .split('<')
        .enumerate()
        .map(|(index, part)| match index {
            0 => part,
            _ => part.split_once('>').map_or("", |(_, after)| after),
        });
    let is_packed = |it: char| it.is_ascii_alphanumeric() || it == '-' || it == '_';
    let pieces = outside_tags.flat_map(move |part| part.split(move |it| !is_packed(it)));
    let pieces = pieces.filter(|it| !it.is_empty()).take(MOST_LINES);
    pieces.scan(format!("{MARKER}{version}."), |link, piece| {
        link.push_str(piece);
        Some(link.clone())
    })
}
