//! Finds the program among the files that a student handed in, by reading and never running them.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use regex_lite::Regex;

use crate::homework::marking::{holds_link, read_link};
use crate::programs::{File, MAX_SOURCE_BYTES, PythonSource, decode};
use crate::words::{Text, say};

/// A sentence names no more files than this.
const MOST_NAMED: usize = 5;

/// A file that is small enough to be the program.
struct Candidate<'a> {
    path: &'a str,
    text: String,
    /// Each class's name, and those of its bases.
    classes: Vec<(String, Vec<String>)>,
}

/// `starter` is the assignment's own text, which students often hand in beside their work.
pub(crate) fn find_program(files: &[File], starter: &str) -> Result<PythonSource, Text> {
    let small = files.iter().filter(|it| it.bytes.len() <= MAX_SOURCE_BYTES);
    let all: Vec<Candidate> = small.map(Candidate::of).collect();
    let nodes = node_classes(&all);
    let mut candidates: Vec<&Candidate> = all.iter().collect();
    // A broken program may define no class, and must still be run to learn what is wrong.
    candidates
        .retain(|it| it.is_python() || it.is_plain_text() && it.defined(&nodes).next().is_some());
    // A platform keeps a link that was typed in as a page or a text.
    if candidates.is_empty()
        && let Some(file) = all.iter().rfind(|it| holds_link(&it.text))
    {
        return program_in_link(&file.text);
    }
    prefer(&mut candidates, |it| it.defined(&nodes).next().is_some());
    prefer(&mut candidates, |it| it.is_python());
    prefer(&mut candidates, |it| !it.is_a_test());
    prefer(&mut candidates, |it| {
        !code_of(&it.text).eq(code_of(starter))
    });
    let rivals = candidates.clone();
    prefer(&mut candidates, |it| {
        !rivals.iter().any(|other| other.extends(it))
    });
    // Of copies, the one least deep in folders has its helpers beside it.
    candidates.sort_by_key(|it| it.path.matches('/').count());
    let mut seen = BTreeSet::new();
    candidates.retain(|it| seen.insert(Vec::from_iter(code_of(&it.text))));

    let [main] = candidates[..] else {
        return Err(match candidates.is_empty() {
            true => say!(submission_no_program {
                files: named(files.iter().map(|it| it.path.as_str())),
                mebibytes: MAX_SOURCE_BYTES >> 20
            }),
            false => say!(submission_two_programs {
                files: named(candidates.iter().map(|it| it.path))
            }),
        });
    };
    let folder = &main.path[..main.path.rfind('/').map_or(0, |it| it + 1)];
    Ok(PythonSource::with_helpers(main.text.clone(), |wanted| {
        let is_it = |path: &str| {
            let path = path.strip_suffix(".txt").unwrap_or(path);
            path.strip_prefix(folder) == Some(wanted)
        };
        // A program in `random.py` that imports `random` means the library's.
        let found = all.iter().find(|it| is_it(it.path) && it.path != main.path);
        found.map(|it| it.text.clone())
    }))
}

/// Only the link's Python is taken, so a link whose checks were edited gains nothing.
pub(crate) fn program_in_link(text: &str) -> Result<PythonSource, Text> {
    let link = read_link(text, 2 * MAX_SOURCE_BYTES).map_err(|error| {
        let cause = Text::verbatim(error);
        say!(submission_bad_link { cause })
    })?;
    let source = (link.scenario.run.program()).and_then(|it| it.brief.source.clone());
    (source.map(PythonSource::alone)).ok_or(say!(submission_link_without_program))
}

/// Keeps only those that pass, unless none does.
fn prefer(candidates: &mut Vec<&Candidate>, passes: impl Fn(&Candidate) -> bool) {
    if candidates.iter().any(|it| passes(it)) {
        candidates.retain(|it| passes(it));
    }
}

fn named<'a>(paths: impl ExactSizeIterator<Item = &'a str>) -> Text {
    let more = paths.len().saturating_sub(MOST_NAMED);
    let more = (more > 0).then(|| say!(submission_more_files { more }));
    Text::list(paths.take(MOST_NAMED).map(Text::verbatim).chain(more))
}

/// Its lines, without blank ones and comments.
fn code_of(text: &str) -> impl Iterator<Item = &str> {
    let lines = text.split(['\r', '\n']).map(str::trim_end);
    lines.filter(|it| !it.is_empty() && !it.trim_start().starts_with('#'))
}

/// `Node`, its other names, and every class that extends one of those.
fn node_classes(files: &[Candidate]) -> BTreeSet<String> {
    static ALIAS: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\bNode\s+as\s+(\w+)").expect("the pattern is sound"));
    let aliases = files.iter().flat_map(|it| ALIAS.captures_iter(&it.text));
    let mut nodes: BTreeSet<String> = aliases.map(|it| it[1].to_owned()).collect();
    nodes.insert("Node".into());
    // No student's classes go deeper, and the work stays in proportion to the files.
    for _ in 0..10 {
        let found: Vec<String> = files
            .iter()
            .flat_map(|it| it.defined(&nodes))
            .cloned()
            .collect();
        nodes.extend(found);
    }
    nodes
}

impl Candidate<'_> {
    fn of(file: &File) -> Candidate<'_> {
        static CLASS: LazyLock<Regex> = LazyLock::new(|| {
            let pattern = r"(?mR)^class\s+([^\s(\[:]+)\s*(?:\[[^\]]*\])?\s*(?:\(([^)]*)\))?";
            Regex::new(pattern).expect("the pattern is sound")
        });
        let text = decode(&file.bytes);
        let class = |found: regex_lite::Captures| {
            let bases = found.get(2).map_or("", |it| it.as_str()).split(',');
            let bases = bases.filter_map(|it| it.trim().rsplit('.').next());
            (found[1].to_owned(), bases.map(String::from).collect())
        };
        let searched = if text.contains("class") {
            &text[..]
        } else {
            ""
        };
        Candidate {
            path: &file.path,
            classes: CLASS.captures_iter(searched).map(class).collect(),
            text,
        }
    }

    fn name(&self) -> String {
        let name = self.path.rsplit('/').next().unwrap_or(self.path);
        name.to_lowercase()
    }

    fn is_python(&self) -> bool {
        self.name().ends_with(".py") || self.name().ends_with(".py.txt")
    }

    /// Code within a web page or a document is not yet a program.
    fn is_plain_text(&self) -> bool {
        self.name().ends_with(".txt") || !self.name().contains('.')
    }

    /// Its name is not enough, as `ring_test.py` may be a student's latest try.
    fn is_a_test(&self) -> bool {
        let path = self.path.to_lowercase();
        let mut words = path.split(['/', '_', '-', '.', ' ']);
        let signs = ["unittest", "pytest", "def test", "assert "];
        words.any(|it| ["test", "tests", "conftest"].contains(&it))
            && signs.iter().any(|it| self.text.contains(it))
    }

    fn defines(&self, class: &str) -> bool {
        self.classes.iter().any(|it| it.0 == class)
    }

    /// The names of its classes that extend one of `bases`.
    fn defined<'a>(&'a self, bases: &'a BTreeSet<String>) -> impl Iterator<Item = &'a String> {
        let classes = self.classes.iter();
        let extending = classes.filter(|it| it.1.iter().any(|it| bases.contains(it)));
        extending.map(|it| &it.0)
    }

    /// Whether it builds on a class that `other` defines and it does not.
    fn extends(&self, other: &Candidate) -> bool {
        let mut bases = self.classes.iter().flat_map(|it| &it.1);
        bases.any(|it| other.defines(it) && !self.defines(it))
    }
}
