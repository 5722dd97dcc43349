//! A command, and the files of this machine that it needs to see.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf, is_separator};
use std::process::{Command, Stdio};

use crate::programs::process::PLACEHOLDER;
use crate::words::{Text, say};

const SYSTEM_PREFIXES: [&str; 3] = ["/usr/local", "/usr", "/"];
/// What an installation keeps under its prefix. Anything else there may be private.
const INSTALLED: &str = "bin lib lib32 lib64 libexec include share conf pyvenv.cfg";
/// What the system's runtimes read in /etc, by the start of its name.
const SETTINGS: [&str; 4] = ["alternatives", "ld.so.", "java", "python"];

/// Node does not start if it is refused this.
const OPENSSL: &str = "/etc/ssl/openssl.cnf";

#[derive(Clone)]
pub(crate) struct Runtime {
    /// As it was typed.
    pub name: String,
    pub(in crate::programs::process) program: PathBuf,
    pub(in crate::programs::process) arguments: Vec<String>,
    visible: BTreeSet<PathBuf>,
}

impl Runtime {
    /// For a command that is the user's own, and is not to be confined.
    pub fn as_typed(words: &[String]) -> Result<Runtime, Text> {
        let (name, arguments) = words.split_first().ok_or(say!(program_no_command))?;
        Ok(Runtime {
            name: name.clone(),
            program: name.into(),
            arguments: arguments.into(),
            visible: BTreeSet::new(),
        })
    }

    /// `words` are a program and its arguments. A file or a folder that they name can be seen.
    pub fn of_command(words: &[String]) -> Result<Runtime, Text> {
        let (name, arguments) = words.split_first().ok_or(say!(program_no_command))?;
        let not_found = |_| {
            say!(program_cannot_start {
                command: Text::verbatim(name),
                cause: say!(program_not_found)
            })
        };
        let path = match name.contains(PLACEHOLDER) {
            true => name.into(),
            false => which::which(name).map_err(not_found)?,
        };
        let is_by_path = Path::new(name).parent() != Some(Path::new(""));
        let is_python = (path.file_name()).is_some_and(|it| {
            let version = it.to_str().and_then(|it| it.strip_prefix("python"));
            version.is_some_and(|it| it.chars().all(|it| it == '.' || it.is_ascii_digit()))
        });
        let python = is_python.then(|| Runtime::of_python(&path)).flatten();
        let mut runtime = python.map_or_else(|| Runtime::new(path, is_by_path), |it| it.0);
        runtime.name = name.clone();
        for word in arguments {
            // The `run` of `go run` is no path, even beside a folder of that name.
            let is_path = word.contains(|it| it == '.' || is_separator(it));
            // On Windows, the standard library would give a `\\?\` path, which many programs refuse.
            let named = dunce::canonicalize(word).ok();
            let named = named.filter(|it| it.is_file() || is_path);
            let absolute = named.as_ref().map(|it| it.to_string_lossy().into_owned());
            runtime.arguments.push(absolute.unwrap_or(word.clone()));
            runtime.visible.extend(named);
        }
        Ok(runtime)
    }

    /// A script that is named by its path is not part of an installation.
    fn new(program: PathBuf, is_by_path: bool) -> Runtime {
        let settings = std::fs::read_dir("/etc").into_iter().flatten().flatten();
        let settings = settings.filter(|entry| {
            let name = entry.file_name();
            (SETTINGS.iter()).any(|start| name.to_string_lossy().starts_with(start))
        });
        let mut runtime = Runtime {
            name: program.to_string_lossy().into(),
            visible: settings
                .map(|it| it.path())
                .chain([OPENSSL.into()])
                .filter(|it| it.exists())
                .collect(),
            arguments: Vec::new(),
            program,
        };
        for prefix in SYSTEM_PREFIXES {
            runtime.show_installation(Path::new(prefix));
        }
        if let Ok(file) = dunce::canonicalize(&runtime.program) {
            let folder = file
                .parent()
                .filter(|it| it.ends_with("bin") && !is_by_path);
            if let Some(prefix) = folder.and_then(Path::parent) {
                runtime.show_installation(prefix);
            }
            // A link is kept where it can be seen, as some programs go by the name they are called by.
            if !runtime.shows_as_named(&runtime.program) {
                runtime.program = file.clone();
            }
            runtime.visible.insert(file);
        }
        runtime
    }

    /// Asks a Python where it lives, since `path` may be a version manager's stand-in for it.
    pub(in crate::programs::process) fn of_python(path: &Path) -> Option<(Runtime, [u32; 2])> {
        const ASK: &str = "import json, sys; \
            print(json.dumps([sys.executable, [sys.prefix, sys.base_prefix], sys.version_info[:2]]))";
        let mut command = Command::new(path);
        let output = command
            .args(["-I", "-c", ASK])
            .stdin(Stdio::null())
            .output();
        let (program, prefixes, version): (PathBuf, [PathBuf; 2], _) =
            serde_json::from_slice(&output.ok()?.stdout).ok()?;
        let mut runtime = Runtime::new(program.clone(), false);
        prefixes.iter().for_each(|it| runtime.show_installation(it));
        if runtime.shows_as_named(&program) {
            runtime.program = program;
        }
        Some((runtime, version))
    }

    fn show_installation(&mut self, prefix: &Path) {
        let home = std::env::home_dir().unwrap_or_default();
        if prefix != home && prefix != home.join(".local") {
            let parts = INSTALLED.split(' ').map(|it| prefix.join(it));
            self.visible.extend(parts.filter(|it| it.exists()));
        }
    }

    /// Lets the program read one more file or folder.
    pub fn show(&mut self, path: &Path) -> std::io::Result<()> {
        self.visible.insert(path.canonicalize()?);
        Ok(())
    }

    fn shows_as_named(&self, path: &Path) -> bool {
        self.visible.iter().any(|it| path.starts_with(it))
    }

    /// The visible file or folder that gives `secret` away, if there is one.
    pub fn exposing(&self, secret: &Path) -> Option<&Path> {
        let secret = std::path::absolute(secret).ok()?;
        let secret = secret.ancestors().find_map(|it| it.canonicalize().ok())?;
        let holds_it = |it: &&Path| it.canonicalize().is_ok_and(|it| secret.starts_with(it));
        self.visible().find(holds_it)
    }

    /// What can be read, leaving out whatever lies within something else that can.
    pub(super) fn visible(&self) -> impl Iterator<Item = &Path> {
        let is_within = |path: &Path| path.parent().is_some_and(|it| self.shows_as_named(it));
        let all = self.visible.iter().map(PathBuf::as_path);
        all.filter(move |it| !is_within(it))
    }

    /// Our own `PATH`, as far as it can be seen, and then the system's.
    pub(super) fn search_path(&self) -> OsString {
        let ours = std::env::var_os("PATH").unwrap_or_default();
        let ours = std::env::split_paths(&ours).filter(|it| self.shows_as_named(it));
        let systems = SYSTEM_PREFIXES.map(|it| Path::new(it).join("bin"));
        std::env::join_paths(ours.chain(systems)).unwrap_or_default()
    }

    /// A command that succeeds if this one's program can be started.
    pub(super) fn probe(&self) -> Runtime {
        const SCRIPT: &str = r#"test -x "$0" || { echo "$0 cannot be run there" >&2; exit 1; }"#;
        let shell = PathBuf::from("/bin/sh");
        let program = Some(&self.program).filter(|it| it.is_absolute());
        let program = program.unwrap_or(&shell).to_string_lossy().into();
        Runtime {
            arguments: vec!["-c".into(), SCRIPT.into(), program],
            program: shell,
            ..self.clone()
        }
    }
}
