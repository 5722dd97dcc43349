//! Every reply that a program has given, and who to ask for more.

use std::collections::BTreeMap;
use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, MutexGuard};

use super::Program;
use super::mistake::Mistake;
use super::properties::Verdicts;
use super::reply::Reply;
use super::values::{self, excerpt};
use crate::identity::step::text_key;
use crate::protocol::Info;
use crate::words::{Text, say};

/// With more text than this, a table that has a host starts afresh.
const MAX_BYTES: usize = 128 << 20;
/// About this many requests are kept, spread over all, to be asked again.
const SAMPLES: usize = 1_024;
const STEPS_BETWEEN_SIGNS_OF_LIFE: u64 = 64;
/// Among saved steps, this stands for no request. Its reply tells an editor why the run failed.
const FAILURE: u64 = 0;

/// Whatever runs a program: a child process, or an interpreter in the page.
pub(crate) trait Host: Send {
    /// One line for one line, without their ends.
    fn ask(&mut self, request: &str) -> Result<String, HostError>;

    /// Forgets all that the program may have kept between steps.
    fn start_afresh(&mut self);

    /// Told now and then that the work goes on, though every reply may be known already.
    fn keep_alive(&self) {}

    /// Why the program's failures may not be its own fault, so that they must not cost marks.
    fn doubt(&self) -> Option<Text> {
        None
    }
}

/// Why no reply came.
#[derive(Clone)]
#[cfg_attr(target_arch = "wasm32", allow(dead_code))]
pub(crate) struct HostError(pub Text);

/// What is known of a program's habits. It only ever grows.
#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct Outline {
    pub kinds: BTreeSet<String>,
    pub timers: BTreeSet<String>,
    pub has_epochs: bool,
    pub commits: bool,
}

impl Outline {
    /// Fails, and changes nothing, if that would make too many names.
    fn admit(&mut self, kinds: &[&str], timers: &[&str]) -> Result<(), Text> {
        let total = |known: &BTreeSet<String>, names: &[&str]| {
            let new = names.iter().filter(|&&name| !known.contains(name));
            known.len() + new.collect::<BTreeSet<_>>().len()
        };
        // Each new name means starting over, so kinds are held to the lower limit too.
        let most = Info::MAX_TIMERS;
        if total(&self.kinds, kinds).max(total(&self.timers, timers)) > most {
            return Err(say!(program_too_many_names { most }));
        }
        self.kinds.extend(kinds.iter().map(|&it| it.into()));
        self.timers.extend(timers.iter().map(|&it| it.into()));
        Ok(())
    }

    fn follow(&mut self, reply: &Reply) -> Result<(), Mistake> {
        let Reply::Step(step) = reply else {
            return Ok(());
        };
        self.has_epochs |= step.epoch.applied_to(None).is_some();
        self.commits |= step.committed.as_ref().is_some_and(|it| !it.is_empty());
        let kinds: Vec<&str> = step.sends.iter().map(|it| &*it.kind).collect();
        let timers: Vec<&str> = step.timers.iter().map(|it| it.0.as_str()).collect();
        (self.admit(&kinds, &timers)).map_err(|cause| step.refused(cause))
    }
}

pub(super) struct Row {
    line: String,
    pub reply: Reply,
}

pub(super) struct Table(Mutex<Rows>);

#[derive(Default)]
struct Rows {
    host: Option<Box<dyn Host>>,
    by_request: BTreeMap<u64, Arc<Row>>,
    bytes: usize,
    outline: Outline,
    asked: usize,
    looked_up: u64,
    /// One request in every `1 << thinning`.
    samples: Vec<(String, Arc<Row>)>,
    thinning: u32,
    host_errors: usize,
    /// The rows in use, while a run is being saved.
    in_use: Option<BTreeMap<u64, Arc<Row>>>,
}

impl Table {
    pub fn new(host: Option<Box<dyn Host>>) -> Table {
        Table(Mutex::new(Rows {
            host,
            ..Rows::default()
        }))
    }

    fn rows(&self) -> MutexGuard<'_, Rows> {
        self.0.lock().expect("nothing panics with the table open")
    }

    pub fn outline(&self) -> Outline {
        self.rows().outline.clone()
    }

    /// `None` if the reply is not known, and there is no host to ask.
    pub fn look_up(&self, request: String) -> Option<Arc<Row>> {
        let mut rows = self.rows();
        let key = text_key(&request);
        rows.looked_up += 1;
        if let (0, Some(host)) = (rows.looked_up % STEPS_BETWEEN_SIGNS_OF_LIFE, &rows.host) {
            host.keep_alive();
        }
        let row = match rows.by_request.get(&key) {
            Some(row) => Arc::clone(row),
            None => rows.ask(key, request)?,
        };
        if let Some(in_use) = &mut rows.in_use {
            in_use.insert(key, Arc::clone(&row));
        }
        Some(row)
    }

    /// A reply may be sound and its step fail all the same, so the replies alone do not tell.
    pub fn note_failure(&self, mistake: &Mistake) {
        if let Some(in_use) = &mut self.rows().in_use {
            let line = serde_json::json!({ "error": mistake.cause, "line": mistake.line });
            let line = line.to_string();
            let reply = Reply::Failed(mistake.clone());
            in_use.insert(FAILURE, Arc::new(Row { line, reply }));
        }
    }
}

impl Rows {
    fn ask(&mut self, key: u64, request: String) -> Option<Arc<Row>> {
        let host = self.host.as_mut()?;
        // A host error is kept as a reply, so that it can be saved and is waited for only once.
        let line = host.ask(&request).unwrap_or_else(|HostError(cause)| {
            self.host_errors += 1;
            serde_json::json!({ "error": cause }).to_string()
        });
        // In saved steps, a second line would pass for another reply or for a verdict.
        let line = line.replace('\n', " ");
        if self.bytes > MAX_BYTES {
            (self.by_request, self.bytes) = Default::default();
        }
        let row = self.insert(key, line);
        if self.asked.is_multiple_of(1 << self.thinning) {
            self.samples.push((request, Arc::clone(&row)));
        }
        if self.samples.len() == 2 * SAMPLES {
            self.samples = self.samples.drain(..).step_by(2).collect();
            self.thinning += 1;
        }
        self.asked += 1;
        Some(row)
    }

    fn insert(&mut self, key: u64, line: String) -> Arc<Row> {
        let mut reply = Reply::read(&line);
        if let Err(cause) = self.outline.follow(&reply) {
            reply = Reply::Failed(cause);
        }
        self.bytes += line.len();
        let row = Arc::new(Row { line, reply });
        self.by_request.insert(key, Arc::clone(&row));
        row
    }
}

impl Program {
    /// Makes room for the names that a scenario's events use.
    pub fn expect_names(&self, kinds: &[&str], timers: &[&str]) -> Result<(), Text> {
        self.table.rows().outline.admit(kinds, timers)
    }

    /// The steps that `work` takes, a line each: the hash of the request, and the reply. The
    /// verdicts of its properties follow.
    pub fn steps_of(&self, work: impl FnOnce()) -> String {
        self.table.rows().in_use = Some(BTreeMap::new());
        let verdicts = self.verdicts.used_by(work);
        let in_use = self.table.rows().in_use.take().unwrap_or_default();
        let line = |(key, row): (&u64, &Arc<Row>)| format!("{key:016x} {}\n", row.line);
        in_use.iter().map(line).chain([verdicts]).collect()
    }

    /// Takes in what [`Program::steps_of`] wrote, or else gives the number of the damaged line.
    pub fn learn(&self, steps: &str) -> Result<(), usize> {
        let mut rows = self.table.rows();
        for (line, number) in steps.lines().zip(1_usize..) {
            let (key, reply) = line.split_once(' ').unwrap_or((line, ""));
            let read = |key| u64::from_str_radix(key, 16).map_err(|_| number);
            match key.strip_prefix(Verdicts::MARK) {
                Some(key) => self.verdicts.learn(read(key)?, reply),
                None => drop(rows.insert(read(key)?, reply.into())),
            }
        }
        Ok(())
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn is_blank(&self) -> bool {
        self.table.rows().by_request.is_empty()
    }

    /// How many requests have gone to the host.
    pub fn asked(&self) -> usize {
        self.table.rows().asked
    }

    /// How many steps it has taken, whether or not their replies were known.
    pub fn steps_taken(&self) -> u64 {
        self.table.rows().looked_up
    }

    /// How many requests it crashed or hung on.
    pub fn host_errors(&self) -> usize {
        self.table.rows().host_errors
    }

    pub fn doubt(&self) -> Option<Text> {
        self.table.rows().host.as_ref()?.doubt()
    }

    /// Asks some requests again, of a fresh copy of the program and in the opposite order, and
    /// says how a reply differs if one does. That is how a global, a clock or a die shows.
    pub fn impurity(&self) -> Option<Text> {
        let Rows { host, samples, .. } = &mut *self.table.rows();
        let host = host.as_mut()?;
        host.start_afresh();
        let answered = |(_, row): &&(String, Arc<Row>)| !matches!(row.reply, Reply::Failed(_));
        samples
            .iter()
            .rev()
            .filter(answered)
            .find_map(|(request, row)| match host.ask(request) {
                Ok(again) => difference(&row.line, &again),
                Err(HostError(cause)) => Some(Text::sentences([say!(program_impure), cause])),
            })
    }
}

fn difference(first: &str, second: &str) -> Option<Text> {
    use serde_json::{Map, Value};
    let read = |line| serde_json::from_str::<Map<String, Value>>(line).unwrap_or_default();
    let first = read(first);
    let second = read(second);
    // A log may print the time, and that changes nothing in a run.
    let mut keys = first.keys().chain(second.keys());
    let key = keys.find(|&key| key != "say" && first.get(key) != second.get(key))?;
    let shown = |reply: &Map<_, _>| excerpt(&values::shown(reply.get(key).unwrap_or(&Value::Null)));
    let detail = say!(program_impure_detail {
        key: excerpt(key),
        first: shown(&first),
        second: shown(&second)
    });
    Some(Text::sentences([say!(program_impure), detail]))
}
