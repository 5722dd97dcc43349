//! The marks of a run that has not finished, from which the next carries on.
//!
//! They are kept in the user's cache under digests alone, and deleted when a run finishes.

use std::collections::HashMap;
use std::fs;
use std::io::Write;
use std::path::PathBuf;

use sha2::{Digest, Sha256};

use crate::homework::submissions::ProgramMarks;
use crate::programs::File;

pub(super) struct Journal {
    /// With none, nothing is kept, and marking goes on all the same.
    path: Option<PathBuf>,
    pub earlier: HashMap<String, ProgramMarks>,
}

/// No student can make files that have another's digest.
fn digest<'a>(parts: impl IntoIterator<Item = &'a [u8]>) -> String {
    let mut hasher = Sha256::new();
    for part in parts {
        hasher.update((part.len() as u64).to_le_bytes());
        hasher.update(part);
    }
    format!("{:x}", hasher.finalize())
}

impl Journal {
    /// `terms` are all that a mark depends on, apart from the student's files.
    pub fn open(terms: &[&[u8]]) -> Journal {
        let version = env!("CARGO_PKG_VERSION").as_bytes();
        let name = digest(terms.iter().copied().chain([version]));
        let folder = dirs::cache_dir().map(|it| it.join("ringleader/unfinished"));
        let folder = folder.filter(|it| fs::create_dir_all(it).is_ok());
        let path = folder.map(|it| it.join(name));
        let text = path.as_ref().and_then(|it| fs::read_to_string(it).ok());
        let lines = text.iter().flat_map(|it| it.lines());
        // A run that was killed may have left half a line.
        let earlier = lines
            .filter_map(|it| serde_json::from_str(it).ok())
            .collect();
        Journal { path, earlier }
    }

    /// The marks that these files had earlier, or else those that `mark` gives now.
    pub fn marks_of<E>(
        &self,
        files: Vec<File>,
        mark: impl FnOnce(Vec<File>) -> Result<ProgramMarks, E>,
    ) -> Result<ProgramMarks, E> {
        let key = digest(files.iter().flat_map(|it| [it.path.as_bytes(), &it.bytes]));
        if let Some(marks) = self.earlier.get(&key) {
            return Ok(marks.clone());
        }
        let marks = mark(files)?;
        let line = format!("\n{}", serde_json::json!([key, marks]));
        if let Some(path) = &self.path {
            let file = fs::File::options().create(true).append(true).open(path);
            file.and_then(|mut it| it.write_all(line.as_bytes())).ok();
        }
        Ok(marks)
    }

    pub fn discard(self) {
        self.path.inspect(|path| drop(fs::remove_file(path)));
    }
}
