//! Finds a Python, and gives it the library and a program through its standard input.

use std::env::{self, consts::EXE_SUFFIX};

use serde_json::json;

use super::Runtime;
use crate::programs::PythonSource;
use crate::words::{Text, say};

/// A line that begins with this is no reply. The first says that Python has started, and any
/// other says why a failure may not be the program's fault.
pub(super) const NOTE: char = '!';

/// The page's own comes first, as it alone is sure to give the page's marks. On Windows, the
/// launcher `py` may be all that is on the path.
const NAMES: [&str; 9] = [
    "python3.14",
    "python3.13",
    "python3.12",
    "python3",
    "python",
    "python3.11",
    "python3.10",
    "python3.9",
    "py",
];
const OLDEST: [u32; 2] = [3, 9];
const BOOT: &str = include_str!("../../../python/boot.py");

macro_rules! modules {
    ($($name:literal),*) => {[
        ("ringleader", include_str!("../../../python/ringleader/__init__.py")),
        $((
            concat!("ringleader.", $name),
            include_str!(concat!("../../../python/ringleader/", $name, ".py")),
        )),*
    ]};
}

/// Each after those that it imports.
const LIBRARY: &[(&str, &str)] = &modules!(
    "values", "guards", "versions", "source", "loader", "handlers", "reports", "mistakes",
    "mutants", "host"
);

pub(super) fn preamble(source: &PythonSource) -> String {
    json!({ "library": LIBRARY, "source": source.main, "helpers": source.helpers }).to_string()
}

/// The module that comes last is the one that serves.
pub(super) fn preamble_of_properties(source: &str) -> String {
    let library = modules!("values", "guards", "properties");
    json!({ "library": library, "source": source, "helpers": {} }).to_string()
}

impl Runtime {
    /// Each Python on the path that will do, with its standard library alone, as in the page. Last
    /// comes the one beside this program, as an installer such as uv keeps its own off the path.
    pub fn pythons() -> impl Iterator<Item = Runtime> {
        let found = NAMES.into_iter().flat_map(which::which_all).flatten();
        let program = env::current_exe().and_then(dunce::canonicalize).ok();
        let beside = program.map(|it| it.with_file_name(format!("python{EXE_SUFFIX}")));
        found.chain(beside).filter_map(|path| {
            let (mut runtime, version) = Runtime::of_python(&path)?;
            runtime.arguments = ["-I", "-S", "-c", BOOT].map(String::from).into();
            (version >= OLDEST).then_some(runtime)
        })
    }

    pub fn python() -> Result<Runtime, Text> {
        Runtime::pythons().next().ok_or(say!(program_no_python))
    }
}
