//! A folder that is one process's alone, and under root a user that is too.

use std::fs;
use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Once;

use crate::programs::File;

/// The student's files are in this part of it.
pub(super) const OWN_FOLDER: &str = "submission";
/// Debian and systemd give none of these to an account.
const USERS: Range<u32> = 60_600..61_100;

pub(in crate::programs::process) struct Scratch {
    path: PathBuf,
    user: Option<u32>,
    removal: Once,
}

pub(super) fn can_lend_users() -> bool {
    #[cfg(unix)]
    return rustix::process::geteuid().is_root();
    #[cfg(not(unix))]
    false
}

impl Scratch {
    pub fn holding(files: &[File], is_confined: bool) -> io::Result<Scratch> {
        let scratch = match is_confined && can_lend_users() {
            true => Scratch::with_a_user()?,
            false => Scratch::at(tempfile::TempDir::with_prefix("ringleader-")?.keep(), None),
        };
        #[cfg(unix)]
        set_mode(&scratch.path)?;
        fs::create_dir(scratch.path.join(OWN_FOLDER))?;
        for file in files {
            let path = scratch.path.join(OWN_FOLDER).join(&file.path);
            fs::create_dir_all(path.parent().unwrap_or(&path))?;
            fs::write(path, &file.bytes)?;
        }
        #[cfg(unix)]
        for entry in walkdir::WalkDir::new(&scratch.path).contents_first(true) {
            let entry = entry?;
            // A download forgets which files may be run.
            set_mode(entry.path())?;
            std::os::unix::fs::chown(entry.path(), scratch.user, None)?;
        }
        Ok(scratch)
    }

    fn at(path: PathBuf, user: Option<u32>) -> Scratch {
        let removal = Once::new();
        Scratch {
            path,
            user,
            removal,
        }
    }

    /// A folder is named after its user, so that whoever makes it holds that user alone.
    fn with_a_user() -> io::Result<Scratch> {
        for user in USERS {
            let path = PathBuf::from(format!("/tmp/ringleader-{user}"));
            match fs::create_dir(&path) {
                Ok(()) => return Ok(Scratch::at(path, Some(user))),
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
                Err(error) => return Err(error),
            }
        }
        Err(io::Error::other("/tmp is full of folders ringleader-N"))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn user(&self) -> Option<u32> {
        self.user
    }

    pub fn is_user_of(&self, process: &sysinfo::Process) -> bool {
        let its_user = process.user_id().map(|it| it.to_string());
        self.user.is_some_and(|it| Some(it.to_string()) == its_user)
    }

    /// Only once, because its name may then be another's.
    pub fn remove(&self) {
        self.removal
            .call_once(|| drop(fs::remove_dir_all(&self.path)));
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        self.remove();
    }
}

/// Our own group may enter, as bubblewrap must once it has given up root's privileges.
#[cfg(unix)]
fn set_mode(path: &Path) -> io::Result<()> {
    fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o710))
}
