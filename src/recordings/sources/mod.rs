//! The forms in which lines come. Each [`Source`] turns its own lines into the same events, and
//! nothing else knows what a line looks like. To add one, list it in [`all`].

mod etcd;
mod json;
mod json_lines;
mod rpc;

use super::event::Event;
use crate::words::Text;

/// One is made for each file, so it may remember that file's earlier lines.
pub(super) trait Source {
    /// The line is trimmed, and not empty.
    fn read(&mut self, line: &str) -> Result<Reading, Unread>;

    /// A sentence on what its lines look like, for when no file has any.
    fn expected(&self) -> Text;

    /// The names and values in one of its lines that its events do not hold, to be shown as they are.
    fn extras(&self, _line: &str) -> Vec<(String, String)> {
        Vec::new()
    }
}

/// What one line says.
pub(super) struct Reading {
    /// It is empty unless the source tells clusters apart.
    pub cluster: String,
    /// No two clusters share the name of a node.
    pub has_unique_names: bool,
    /// There are none if the line is understood, but has nothing to show.
    pub events: Vec<Event>,
}

pub(super) enum Unread {
    /// It is not this source's, so the next is asked.
    Foreign,
    /// It is this source's, but tells of something that has no event.
    Unknown(Text),
    /// It was meant as an event, and this is what is wrong with it.
    Flawed(Text),
    /// It stops short.
    Cut,
}

impl Unread {
    /// Whether an event may have been lost with it.
    pub fn is_damage(&self) -> bool {
        matches!(self, Unread::Flawed(_) | Unread::Cut)
    }

    pub fn cause(self) -> Text {
        match self {
            Unread::Foreign => Text::default(),
            Unread::Unknown(cause) | Unread::Flawed(cause) => cause,
            Unread::Cut => crate::words::say!(recording_line_cut),
        }
    }
}

pub(super) fn all() -> Vec<Box<dyn Source>> {
    vec![
        Box::new(json_lines::JsonLines),
        Box::<etcd::Trace>::default(),
        Box::<etcd::Log>::default(),
    ]
}

/// The first source that can read the line does. Otherwise the first that claims it says why not.
pub(super) fn read(sources: &mut [Box<dyn Source>], line: &str) -> Result<Reading, Unread> {
    let mut complaint = Unread::Foreign;
    for source in sources {
        match source.read(line) {
            Ok(reading) => return Ok(reading),
            Err(unread) if matches!(complaint, Unread::Foreign) => complaint = unread,
            Err(_) => {}
        }
    }
    Err(complaint)
}

pub(super) fn expected() -> impl Iterator<Item = Text> {
    all().into_iter().map(|source| source.expected())
}

pub(super) fn extras(line: &str) -> Vec<(String, String)> {
    all().iter().flat_map(|it| it.extras(line)).collect()
}
