//! Runs someone else's program where it can harm nothing.
//!
//! It sees its runtime and a scratch folder, and has no network and none of our environment.
//! Bubblewrap does that with namespaces. A container seldom allows those, so there Landlock and
//! seccomp do it. They leave signals and files' modes to the usual rules between users, so they
//! serve only where we are root and can give the program a user of its own.

mod bubblewrap;
#[cfg(target_os = "linux")]
mod landlock;
mod runtime;
mod scratch;

use std::ffi::OsString;
use std::io;
use std::path::{Path, is_separator};
use std::process::{Command, Stdio};

use super::{Launcher, OwnFiles, PLACEHOLDER};
use crate::programs::reply::one_line;
use crate::words::{Text, say};
pub(crate) use runtime::Runtime;
pub(super) use scratch::Scratch;

/// Threads count as processes.
const LIMITS: [&str; 3] = ["--nproc=512", "--fsize=268435456", "--core=0"];

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Sandbox {
    Bubblewrap,
    #[cfg(target_os = "linux")]
    Landlock,
}

impl Sandbox {
    /// The first that is seen to work for this runtime, or else why none does.
    pub fn for_runtime(runtime: &Runtime) -> Result<Sandbox, Text> {
        if !cfg!(target_os = "linux") {
            return Err(say!(confine_linux_only));
        }
        let by_bubblewrap = Sandbox::Bubblewrap.tried_on(runtime);
        #[cfg(target_os = "linux")]
        if let (Err(first), true) = (&by_bubblewrap, scratch::can_lend_users()) {
            let both = |second| {
                say!(confine_both_failed {
                    first: first.clone(),
                    second
                })
            };
            return Sandbox::Landlock.tried_on(runtime).map_err(both);
        }
        by_bubblewrap
    }

    fn tried_on(self, runtime: &Runtime) -> Result<Sandbox, Text> {
        if self == Sandbox::Bubblewrap && which::which(bubblewrap::PROGRAM).is_err() {
            return Err(say!(confine_no_bubblewrap));
        }
        let launcher = Launcher {
            runtime: runtime.probe(),
            sandbox: Some(self),
        };
        // Preparing may restrict a thread for good, so another must clear up after it.
        let probe = move || {
            let mut prepared = Prepared::new(&launcher, None)?;
            let output = prepared.command.stdin(Stdio::null()).output();
            io::Result::Ok((output, prepared.scratch))
        };
        let probed = std::thread::spawn(probe).join();
        let output = probed.expect("a probe does not panic").and_then(|it| it.0);
        let cause = match output {
            Ok(output) if output.status.success() => return Ok(self),
            Ok(output) => one_line(&String::from_utf8_lossy(&output.stderr)),
            Err(error) => error.to_string(),
        };
        Err(Text::verbatim(cause))
    }
}

/// A command that is ready to be started, by the thread that prepared it.
pub(super) struct Prepared {
    pub command: Command,
    pub scratch: Option<Scratch>,
}

impl Prepared {
    pub fn new(launcher: &Launcher, own_files: Option<&OwnFiles>) -> io::Result<Prepared> {
        let Launcher { runtime, sandbox } = launcher;
        if sandbox.is_none() && own_files.is_none() {
            let mut command = Command::new(&runtime.program);
            command.args(&runtime.arguments);
            let scratch = None;
            return Ok(Prepared { command, scratch });
        }
        let files = own_files.map_or(&[][..], |it| &it.files);
        let scratch = Scratch::holding(files, sandbox.is_some())?;
        let home = match sandbox {
            Some(Sandbox::Bubblewrap) => Path::new(bubblewrap::HOME),
            _ => scratch.path(),
        };
        let fill = |word: &str| match own_files {
            Some(own_files) => filled(word, own_files, home).into(),
            None => OsString::from(word),
        };
        let program = fill(&runtime.program.to_string_lossy());
        let arguments = runtime.arguments.iter().map(|it| fill(it));

        let mut words = match sandbox {
            Some(Sandbox::Bubblewrap) => bubblewrap::words(runtime, &scratch)?,
            _ => Vec::new(),
        };
        if sandbox.is_some() {
            words.extend(restraints(scratch.user()));
        }
        words.extend([program].into_iter().chain(arguments));
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]);
        if sandbox.is_some() {
            command.current_dir(scratch.path()).env_clear();
            command.env("PATH", runtime.search_path());
            command.env("HOME", home).env("TMPDIR", home);
            command.env("LANG", "C.UTF-8");
        }
        #[cfg(target_os = "linux")]
        if *sandbox == Some(Sandbox::Landlock) {
            landlock::restrict_this_thread(runtime, scratch.path()).map_err(io::Error::other)?;
        }
        let scratch = Some(scratch);
        Ok(Prepared { command, scratch })
    }
}

/// `{}/` begins a path in the student's folder, and `{}` alone is what they handed in.
fn filled(word: &str, own_files: &OwnFiles, home: &Path) -> String {
    let folder = home.join(scratch::OWN_FOLDER);
    let entry = own_files.entry.as_ref().map(|it| folder.join(it));
    let mut parts = word.split(PLACEHOLDER);
    let mut filled = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let entry = entry.as_ref().filter(|_| !part.starts_with(is_separator));
        filled += &entry.unwrap_or(&folder).to_string_lossy();
        filled += part;
    }
    filled
}

/// The commands of util-linux that give up root, and then set limits, before the rest runs.
fn restraints(user: Option<u32>) -> Vec<OsString> {
    let mut words = Vec::new();
    if let Some(user) = user {
        words.extend(["setpriv", "--no-new-privs", "--clear-groups"].map(String::from));
        words.extend([format!("--reuid={user}"), format!("--regid={user}")]);
        words.push("--inh-caps=-all".into());
    }
    words.push("prlimit".into());
    words.extend(LIMITS.map(String::from));
    words.push("--".into());
    words.into_iter().map(OsString::from).collect()
}
