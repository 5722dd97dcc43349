//! A Python program as text: its main file, and the student's own modules that it imports.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use regex_lite::Regex;
use serde::Serialize;

/// One of a student's files.
#[derive(Clone)]
pub(crate) struct File {
    /// Relative, with forward slashes, and never leading upwards.
    pub path: String,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct PythonSource {
    pub main: String,
    /// Each by its path from the main file's folder, such as `rules/votes.py`.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Record<string, string>"))]
    pub helpers: BTreeMap<String, String>,
}

/// A byte-order mark is obeyed. Other bytes that are not UTF-8, such as an old editor's accent in
/// a comment, become U+FFFD.
pub(crate) fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

impl PythonSource {
    pub fn alone(main: String) -> PythonSource {
        let helpers = BTreeMap::new();
        PythonSource { main, helpers }
    }

    /// `read` gives the text of a file beside the main one, if there is such a file.
    pub fn with_helpers(main: String, read: impl Fn(&str) -> Option<String>) -> PythonSource {
        let mut wanted = imported_files(&main, "");
        let mut helpers = BTreeMap::new();
        while let Some(path) = wanted.pop() {
            if !helpers.contains_key(&path)
                && let Some(text) = read(&path)
            {
                wanted.extend(imported_files(&text, &path));
                helpers.insert(path, text);
            }
        }
        PythonSource { main, helpers }
    }
}

/// Every file that an import in the file at `path` could mean.
fn imported_files(text: &str, path: &str) -> Vec<String> {
    static IMPORT: LazyLock<Regex> = LazyLock::new(|| {
        let names = r"(?:\([^)]*\)|(?:\\\s*|[^\r\n#;])*)";
        let pattern = format!(r"(?:\bfrom[ \t]+(\.*)([\w.]*)[ \t]+)?\bimport\b[ \t]*({names})");
        Regex::new(&pattern).expect("the pattern is sound")
    });
    let mut files = Vec::new();
    for import in IMPORT.captures_iter(text) {
        let group = |index| import.get(index).map_or("", |it| it.as_str());
        let mut package: Vec<&str> = path.split('/').collect();
        package.truncate(match group(1).len() {
            0 => 0,
            dots => package.len().saturating_sub(dots),
        });
        package.extend(group(2).split('.').filter(|it| !it.is_empty()));
        let names = group(3).split(|it: char| !it.is_alphanumeric() && !"_.".contains(it));
        for name in names.chain([""]) {
            let parts = name.split('.').filter(|it| !it.is_empty());
            let module: Vec<&str> = package.iter().copied().chain(parts).collect();
            for length in (1..=module.len()).filter(|_| module[0] != "ringleader") {
                let stem = module[..length].join("/");
                files.extend([format!("{stem}.py"), format!("{stem}/__init__.py")]);
            }
        }
    }
    files
}
