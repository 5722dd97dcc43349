//! The arguments with which bubblewrap builds a sandbox.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::io;
use std::path::Path;

use super::{Runtime, Scratch};

pub(super) const PROGRAM: &str = "bwrap";
/// Where the program finds its scratch folder.
pub(super) const HOME: &str = "/tmp";

/// What comes before the command that is to be confined.
pub(super) fn words(runtime: &Runtime, scratch: &Scratch) -> io::Result<Vec<OsString>> {
    let mut words = vec![which::which(PROGRAM).map_err(io::Error::other)?.into()];
    let mut add = |flags: &str, paths: &[&Path]| {
        words.extend(flags.split(' ').map(OsString::from));
        words.extend(paths.iter().map(OsString::from));
    };
    // When the first process of a PID namespace ends, the kernel ends all the others.
    add("--unshare-pid --die-with-parent --new-session", &[]);
    add("--unshare-net --unshare-ipc --unshare-uts", &[]);
    match scratch.user() {
        // These are kept only to become that user.
        Some(_) => add(
            "--cap-drop ALL --cap-add CAP_SETUID --cap-add CAP_SETGID",
            &[],
        ),
        None => add("--unshare-user", &[]),
    }
    add("--proc /proc --dev /dev", &[]);
    let home = Path::new(HOME);
    add("--bind", &[scratch.path(), home]);
    // Bubblewrap would make these for root alone.
    let above = runtime.visible().flat_map(|it| it.ancestors().skip(1));
    for folder in BTreeSet::from_iter(above) {
        add("--dir", &[folder]);
    }
    for path in runtime.visible() {
        add("--ro-bind", &[path, path]);
    }
    add("--remount-ro /dev --remount-ro / --chdir", &[home]);
    add("--", &[]);
    Ok(words)
}
