//! Writes the files that a command's flags ask for, without losing any that it was given.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use super::Failure;
use crate::words::{Text, say};

/// Fails if `path` is one of `inputs` under any name, or lies in a folder that is.
pub(super) fn refuse_inputs(path: &Path, inputs: &[impl AsRef<Path>]) -> Result<(), Failure> {
    let absolute = std::path::absolute(path).map_err(|error| cannot_write(path, error))?;
    let is_input = |place: &Path| {
        let is_same = |input| same_file::is_same_file(place, input).unwrap_or(false);
        inputs.iter().any(is_same)
    };
    let existing = absolute.ancestors().find_map(|it| it.canonicalize().ok());
    match existing.is_some_and(|it| it.ancestors().any(is_input)) {
        true => Err(Failure::BadInput(say!(cli_output_is_input {
            path: Text::verbatim(path.display())
        }))),
        false => Ok(()),
    }
}

/// An earlier file stays as it was unless the new one is written whole.
pub(super) fn write(path: &Path, bytes: &[u8], inputs: &[impl AsRef<Path>]) -> Result<(), Failure> {
    refuse_inputs(path, inputs)?;
    let replace = || {
        // A device such as /dev/stdout is written to, and never replaced.
        if path.exists() && !path.is_file() {
            return std::fs::write(path, bytes);
        }
        let target = path.canonicalize().or_else(|_| std::path::absolute(path))?;
        let folder = target.parent().unwrap_or(&target);
        // Made in this way, it gets the permissions of any other new file.
        let mut file = tempfile::Builder::new().make_in(folder, |it| File::create_new(it))?;
        file.write_all(bytes)?;
        file.persist(&target)?;
        Ok(())
    };
    replace().map_err(|error| cannot_write(path, error))
}

fn cannot_write(path: &Path, error: io::Error) -> Failure {
    Failure::BadInput(say!(program_cannot_write {
        path: Text::verbatim(path.display()),
        cause: Text::verbatim(error)
    }))
}
