//! Reads files line by line, and sorts their events into clusters.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;
use std::sync::Arc;

use itertools::Either;

use super::draft::Draft;
use super::files::{File, Files, Place};
use super::nodes::{MAX_NODES, Nodes};
use super::progress::{JUDGING, Progress, READING};
use super::sources::{self, Reading, Unread};
use super::{Recording, order};
use crate::words::{Text, say};

/// Of all the files together.
pub(crate) const MAX_BYTES: usize = 512 << 20;
pub(super) const MAX_LINES: usize = 2_000_000;
pub(super) const MAX_CLUSTERS: usize = 10_000;
const MAX_FILES: usize = 1_000;
/// Any more are only counted.
const UNKNOWN_LINES_KEPT: usize = 200;
/// So many lines are read between two pauses.
const LINES_AT_ONCE: usize = 500;

#[derive(Default)]
pub(super) struct UnknownLines {
    pub count: usize,
    /// The first few, each with what is wrong with it if it looked like an event.
    pub first: Vec<(Place, Text)>,
}

/// All that some files hold.
pub(crate) struct Recordings {
    /// In the order in which they began. There is at least one.
    pub clusters: Vec<Recording>,
    pub(super) files: Arc<Files>,
    pub(super) unknown: UnknownLines,
}

impl Recordings {
    #[cfg(not(target_arch = "wasm32"))]
    pub fn read(files: Vec<File>) -> Result<Recordings, Text> {
        super::progress::finish(Recordings::read_in_pieces(files, &Progress::default()))
    }

    /// It fails only past a limit, if a file is compressed, or if no line holds an event.
    pub(super) async fn read_in_pieces(
        files: Vec<File>,
        progress: &Progress,
    ) -> Result<Recordings, Text> {
        admit(&files)?;
        let bytes: usize = files.iter().map(|it| it.text.len()).sum();
        let mut reader = Reader::default();
        for (file, number) in files.iter().zip(0..) {
            let share = READING * file.text.len() as f64 / bytes.max(1) as f64;
            reader.read_file(file, number, progress.part(share)).await?;
        }
        let files = Arc::new(Files(files));
        let Reader {
            drafts, unknown, ..
        } = reader;
        if drafts.is_empty() {
            return Err(nothing_usable(&files, &unknown));
        }
        let mut drafts = Vec::from_iter(drafts.into_iter().flat_map(Draft::into_clusters));
        drafts.sort_by(|a, b| a.began.total_cmp(&b.began));
        let events: usize = drafts.iter().map(|it| it.lines.len()).sum();
        let mut clusters = Vec::new();
        for draft in drafts {
            let progress = progress.part(JUDGING * draft.lines.len() as f64 / events as f64);
            let nodes = Nodes::new(draft.names);
            let run = order::arrange(draft.lines, nodes, files.clone(), progress.part(0.6)).await;
            clusters.push(Recording::of(draft.name, run, progress.part(0.4)).await);
        }
        Ok(Recordings {
            clusters,
            files,
            unknown,
        })
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn files(&self) -> &[File] {
        &self.files.0
    }

    /// The index of the cluster with this name. With no name it is the first that broke a rule, or
    /// else the last, as a test that fails ends the run.
    pub fn choose(&self, name: Option<&str>) -> Result<usize, Text> {
        const MOST_NAMED: usize = 20;
        let mut clusters = self.clusters.iter();
        let Some(name) = name else {
            let last = self.clusters.len() - 1;
            return Ok(clusters.position(Recording::is_broken).unwrap_or(last));
        };
        clusters.position(|it| it.name == name).ok_or_else(|| {
            let names = self.clusters.iter().take(MOST_NAMED);
            say!(recording_no_such_cluster {
                name: Text::verbatim(name),
                names: Text::series(names.map(|it| Text::verbatim(format_args!("`{}`", it.name))))
            })
        })
    }
}

pub(crate) fn too_large() -> Text {
    say!(recording_too_large {
        mebibytes: MAX_BYTES >> 20
    })
}

fn admit(files: &[File]) -> Result<(), Text> {
    let texts = files.iter().map(|file| &file.text);
    if files.len() > MAX_FILES {
        Err(say!(recording_too_many_files { limit: MAX_FILES }))
    } else if texts.clone().map(String::len).sum::<usize>() > MAX_BYTES {
        Err(too_large())
    } else if texts.flat_map(|it| it.lines()).nth(MAX_LINES).is_some() {
        Err(say!(recording_too_many_lines { limit: MAX_LINES }))
    } else if let Some(file) = files.iter().find(|it| it.is_compressed()) {
        let file = Text::verbatim(&file.name);
        Err(say!(recording_file_compressed { file }))
    } else {
        Ok(())
    }
}

fn nothing_usable(files: &Files, unknown: &UnknownLines) -> Text {
    let unfit: Option<Vec<Text>> = files.0.iter().map(File::unfit).collect();
    if let Some(cause) = unfit.into_iter().flatten().next() {
        return cause;
    }
    let mut flawed = unknown.first.iter().filter(|(_, cause)| !cause.is_blank());
    let first_flaw = flawed.next().map(|(place, cause)| {
        say!(recording_first_flaw {
            place: Text::verbatim(files.address(place)),
            cause: cause.clone()
        })
    });
    let names = Text::list(files.names().take(5).map(Text::verbatim));
    say!(recording_nothing_usable {
        files: names,
        expected: Text::sentences(first_flaw.into_iter().chain(sources::expected()))
    })
}

#[derive(Default)]
struct Reader {
    drafts: Vec<Draft>,
    draft_named: HashMap<String, usize>,
    unknown: UnknownLines,
}

impl Reader {
    async fn read_file(
        &mut self,
        file: &File,
        number: u32,
        progress: Progress,
    ) -> Result<(), Text> {
        let lines = file.lines();
        let count = lines.len();
        let in_order = match is_newest_first(file, &lines) {
            true => Either::Left(lines.into_iter().rev()),
            false => Either::Right(lines.into_iter()),
        };
        let (mut sources, mut damage) = (sources::all(), 0);
        let last_byte = file.text.trim_end().len();
        for (index, (line, bytes)) in in_order.enumerate() {
            if index % LINES_AT_ONCE == 0 {
                let piece = LINES_AT_ONCE.min(count - index);
                progress.made(piece as f64 / count as f64).await;
            }
            let text = file.slice(&bytes);
            let place = Place {
                file: number,
                line,
                bytes,
                damage,
            };
            match sources::read(&mut sources, text) {
                Ok(reading) => self.add(reading, &place).map_err(|cause| {
                    let place = Text::verbatim(format_args!("{}:{line}", file.name));
                    say!(recording_at { place, cause })
                })?,
                // A program that is killed leaves its last line unfinished.
                Err(Unread::Cut) if place.bytes.end as usize >= last_byte => {}
                Err(unread) => {
                    damage += u32::from(unread.is_damage());
                    self.unknown.count += 1;
                    if self.unknown.first.len() < UNKNOWN_LINES_KEPT {
                        self.unknown.first.push((place, unread.cause()));
                    }
                }
            }
        }
        Ok(())
    }

    fn add(&mut self, reading: Reading, place: &Place) -> Result<(), Text> {
        for event in reading.events {
            let draft = self.draft(&reading.cluster)?;
            draft.may_be_several |= reading.has_unique_names;
            draft.add(event, place.clone());
            if draft.names.len() > MAX_NODES {
                return Err(say!(recording_too_many_nodes { limit: MAX_NODES }));
            }
        }
        Ok(())
    }

    fn draft(&mut self, name: &str) -> Result<&mut Draft, Text> {
        if !self.draft_named.contains_key(name) {
            if self.drafts.len() == MAX_CLUSTERS {
                let limit = MAX_CLUSTERS;
                return Err(say!(recording_too_many_clusters { limit }));
            }
            self.draft_named.insert(name.into(), self.drafts.len());
            self.drafts.push(Draft::new(name.into()));
        }
        Ok(&mut self.drafts[self.draft_named[name]])
    }
}

/// As `journalctl -r` writes it. The first few changes of each node's time tell.
fn is_newest_first(file: &File, lines: &[(u32, Range<u32>)]) -> bool {
    const MOST_LINES: usize = 5_000;
    const ENOUGH: usize = 30;
    let mut sources = sources::all();
    let read = |(_, bytes): &(u32, Range<u32>)| sources::read(&mut sources, file.slice(bytes)).ok();
    let readings = lines.iter().take(MOST_LINES).filter_map(read);
    let mut latest = BTreeMap::new();
    let turns = readings.flat_map(|it| it.events).filter_map(|event| {
        let before = latest.insert(event.node, event.time)?;
        (event.time != before).then_some(event.time < before)
    });
    let (falls, rises): (Vec<bool>, Vec<bool>) = turns.take(ENOUGH).partition(|&it| it);
    falls.len() > 1 + 4 * rises.len()
}
