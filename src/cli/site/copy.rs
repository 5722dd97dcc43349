//! `ringleader site`

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};

use sha2::{Digest, Sha256};

use super::Site;
use crate::cli::input::in_file;
use crate::cli::{CommandResult, Failure, Verdict, output};
use crate::words::{Text, say};

/// A copy holds its manifest in this file, by which a later run tells our files from others'.
const MANIFEST: &str = ".ringleader-site.json";
const MOST_NAMED: usize = 5;

/// The SHA-256 of each file, by its name in the site.
type Manifest = BTreeMap<String, String>;

#[derive(clap::Args)]
pub(in crate::cli) struct Arguments {
    /// Where to write it. An earlier copy is updated, and no other file is ever replaced
    folder: PathBuf,
}

pub(in crate::cli) fn copy(arguments: &Arguments, out: &mut dyn Write) -> CommandResult {
    let folder = arguments.folder.as_path();
    let site = Site::find()?;
    let sources = [&site.folder];
    output::refuse_inputs(folder, &sources)?;
    if folder.exists() && !folder.is_dir() {
        return Err(in_file(folder, say!(cli_site_not_folder)));
    }
    let files = site.files()?;
    let mut new = Manifest::new();
    for (name, path) in &files {
        new.insert(name.clone(), digest(path).map_err(|it| in_file(path, it))?);
    }
    let old = read_manifest(&folder.join(MANIFEST))?;

    // A run that was cut short has left some of each, so the next can finish its work.
    let is_ours = |name: &str| is_listed(folder, name, &old) || is_listed(folder, name, &new);
    let in_the_way = |name: &&String| is_taken(folder, name) && !is_ours(name);
    refuse(folder, &Vec::from_iter(new.keys().filter(in_the_way)))?;

    for (name, source) in &files {
        let path = folder.join(name);
        let parent = path.parent().unwrap_or(folder);
        fs::create_dir_all(parent).map_err(|error| in_file(parent, error))?;
        let bytes = fs::read(source).map_err(|error| in_file(source, error))?;
        output::write(&path, &bytes, &sources)?;
    }
    for name in old
        .keys()
        .filter(|it| !new.contains_key(*it) && is_ours(it))
    {
        remove(folder, name).map_err(|error| in_file(&folder.join(name), error))?;
    }
    let manifest = serde_json::to_vec_pretty(&new).map_err(io::Error::from)?;
    output::write(&folder.join(MANIFEST), &manifest, &sources)?;
    let folder = Text::verbatim(folder.display());
    writeln!(out, "{}", say!(cli_site_written { folder }))?;
    Ok(Verdict::Done)
}

fn read_manifest(path: &Path) -> Result<Manifest, Failure> {
    let bytes = match fs::read(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Manifest::new()),
        read => read.map_err(|error| in_file(path, error))?,
    };
    let is_within = |name: &String| {
        let mut parts = Path::new(name).components();
        parts.all(|it| matches!(it, Component::Normal(_)))
    };
    let manifest = serde_json::from_slice::<Manifest>(&bytes).ok();
    let manifest = manifest.filter(|it| it.keys().all(is_within));
    manifest.ok_or_else(|| in_file(path, say!(cli_site_bad_manifest)))
}

fn digest(path: &Path) -> io::Result<String> {
    let mut hasher = Sha256::new();
    io::copy(&mut File::open(path)?, &mut hasher)?;
    Ok(format!("{:x}", hasher.finalize()))
}

/// Whether the file is as `manifest` says. We make no links, so what one leads to is not ours.
fn is_listed(folder: &Path, name: &str, manifest: &Manifest) -> bool {
    let path = folder.join(name);
    let is_link = |part: &Path| folder.join(part).is_symlink();
    path.is_file()
        && !parts_of(name).any(is_link)
        && digest(&path).is_ok_and(|it| manifest.get(name) == Some(&it))
}

/// Whether anything has that name, or something other than a folder has that of one above it.
fn is_taken(folder: &Path, name: &str) -> bool {
    parts_of(name).any(|part| {
        let found = folder.join(part).symlink_metadata();
        found.is_ok_and(|it| part == Path::new(name) || !it.is_dir())
    })
}

/// The file, and then each folder that it is in.
fn parts_of(name: &str) -> impl Iterator<Item = &Path> {
    let ancestors = Path::new(name).ancestors();
    ancestors.filter(|it| !it.as_os_str().is_empty())
}

/// The folders that it leaves empty go with it.
fn remove(folder: &Path, name: &str) -> io::Result<()> {
    fs::remove_file(folder.join(name))?;
    for parent in parts_of(name).skip(1) {
        fs::remove_dir(folder.join(parent)).ok();
    }
    Ok(())
}

fn refuse(folder: &Path, in_the_way: &[&String]) -> Result<(), Failure> {
    if in_the_way.is_empty() {
        return Ok(());
    }
    let named = in_the_way.iter().take(MOST_NAMED).map(Text::verbatim);
    let count = in_the_way.len().saturating_sub(MOST_NAMED);
    let more = (count > 0).then(|| say!(cli_site_more { count }));
    let files = Text::list(named.chain(more));
    Err(in_file(folder, say!(cli_site_in_the_way { files })))
}
