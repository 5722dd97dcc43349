//! Lists and reads the files of a folder or a zip, within limits, and never follows a link.

use std::fmt::Display;
use std::io::{Cursor, Read, Seek};
use std::sync::Mutex;

use zip::ZipArchive;

use crate::programs::File;
use crate::words::{Text, say};

const MAX_ENTRIES: usize = 1_000_000;
const MAX_FILES_EACH: usize = 20_000;
const MAX_MEBIBYTES_EACH: u64 = 128;
const MAX_ZIPS_DEEP: u32 = 3;
/// What tools leave behind, and no student means to hand in.
const LITTER: &str = "__MACOSX .DS_Store Thumbs.db desktop.ini .git __pycache__ .ipynb_checkpoints \
    .venv venv .history";

pub(super) struct Store {
    pub entries: Vec<Entry>,
    zip: Option<Mutex<ZipArchive<Box<dyn Source>>>>,
}

trait Source: Read + Seek + Send {}

impl<T: Read + Seek + Send> Source for T {}

pub(super) struct Entry {
    /// The names of its folders, and then its own.
    pub names: Vec<String>,
    pub is_folder: bool,
    /// `None` for a folder, a link or a device.
    place: Option<Place>,
}

enum Place {
    #[cfg(not(target_arch = "wasm32"))]
    Disk(std::path::PathBuf),
    /// A page reads the file itself, when it is asked for this number.
    #[cfg(target_arch = "wasm32")]
    Page(usize),
    Zip(usize),
}

/// What one student's files may still come to.
pub(super) struct Allowance {
    files: usize,
    bytes: u64,
}

impl Default for Allowance {
    fn default() -> Allowance {
        Allowance {
            files: MAX_FILES_EACH,
            bytes: MAX_MEBIBYTES_EACH << 20,
        }
    }
}

impl Allowance {
    /// A zip may lie about its sizes, so only what is read counts.
    pub fn read(&mut self, from: impl Read) -> Result<Vec<u8>, Text> {
        let mut bytes = Vec::new();
        let read = from.take(self.bytes + 1).read_to_end(&mut bytes);
        let length = read.map_err(Text::verbatim)? as u64;
        if self.files == 0 || length > self.bytes {
            return Err(say!(submission_too_large {
                files: MAX_FILES_EACH,
                mebibytes: MAX_MEBIBYTES_EACH
            }));
        }
        self.files -= 1;
        self.bytes -= length;
        Ok(bytes)
    }
}

impl Entry {
    pub fn is_file(&self) -> bool {
        self.place.is_some()
    }
}

impl Store {
    #[cfg(not(target_arch = "wasm32"))]
    pub fn open(path: &std::path::Path) -> Result<Store, Text> {
        match path.is_dir() {
            true => Store::new(walk(path)?, None),
            false => Store::of_zip(std::fs::File::open(path).map_err(Text::verbatim)?),
        }
    }

    pub fn of_zip(file: impl Read + Seek + Send + 'static) -> Result<Store, Text> {
        let zip = ZipArchive::new(Box::new(file) as Box<dyn Source>).map_err(bad_zip)?;
        Store::new(listed(&zip)?, Some(Mutex::new(zip)))
    }

    /// `paths` are those of a folder's files, from within it.
    #[cfg(target_arch = "wasm32")]
    pub fn of_paths(paths: &[String]) -> Result<Store, Text> {
        let entries = paths.iter().enumerate().map(|(number, path)| Entry {
            names: path.split('/').map(String::from).collect(),
            is_folder: false,
            place: Some(Place::Page(number)),
        });
        let wanted = entries.filter(|it| !it.names.iter().any(|it| is_litter(it)));
        Store::new(wanted.collect(), None)
    }

    #[cfg(target_arch = "wasm32")]
    pub fn number_in_page(&self, place: usize) -> Option<usize> {
        match self.entries[place].place {
            Some(Place::Page(number)) => Some(number),
            _ => None,
        }
    }

    fn new(
        mut entries: Vec<Entry>,
        zip: Option<Mutex<ZipArchive<Box<dyn Source>>>>,
    ) -> Result<Store, Text> {
        if entries.len() > MAX_ENTRIES {
            return Err(say!(submissions_too_many { most: MAX_ENTRIES }));
        }
        entries.sort_by(|a, b| a.names.cmp(&b.names));
        Ok(Store { entries, zip })
    }

    pub fn is_zip(&self) -> bool {
        self.zip.is_some()
    }

    pub fn read(&self, place: usize, allowance: &mut Allowance) -> Result<Vec<u8>, Text> {
        match (&self.entries[place].place, &self.zip) {
            #[cfg(not(target_arch = "wasm32"))]
            (Some(Place::Disk(path)), _) => {
                allowance.read(std::fs::File::open(path).map_err(Text::verbatim)?)
            }
            (&Some(Place::Zip(index)), Some(zip)) => {
                let mut zip = zip.lock().expect("nothing panics with the zip open");
                allowance.read(zip.by_index(index).map_err(bad_zip)?)
            }
            _ => unreachable!("only files are read"),
        }
    }
}

fn bad_zip(error: impl Display) -> Text {
    say!(submissions_bad_zip {
        cause: Text::verbatim(error)
    })
}

fn is_litter(name: &str) -> bool {
    LITTER.split_whitespace().any(|it| it == name) || name.starts_with("._")
}

#[cfg(not(target_arch = "wasm32"))]
fn walk(folder: &std::path::Path) -> Result<Vec<Entry>, Text> {
    let walk = walkdir::WalkDir::new(folder).min_depth(1).into_iter();
    let walk = walk.filter_entry(|it| !is_litter(&it.file_name().to_string_lossy()));
    let entry = |found: walkdir::Result<walkdir::DirEntry>| {
        let found = found.map_err(Text::verbatim)?;
        let within = found.path().strip_prefix(folder).unwrap_or(found.path());
        Ok(Entry {
            names: within
                .iter()
                .map(|it| it.to_string_lossy().into())
                .collect(),
            is_folder: found.file_type().is_dir(),
            place: (found.file_type().is_file()).then(|| Place::Disk(found.into_path())),
        })
    };
    walk.take(MAX_ENTRIES + 1).map(entry).collect()
}

fn listed(zip: &ZipArchive<impl Read + Seek>) -> Result<Vec<Entry>, Text> {
    let mut entries = Vec::new();
    for index in 0..zip.len() {
        let item = zip.by_index_data(index).map_err(bad_zip)?;
        let path = item.name().map_err(bad_zip)?;
        // Some of Windows's tools write backslashes. No name may lead out of its folder.
        let names = path
            .split(['/', '\\'])
            .filter(|it| !["", ".", ".."].contains(it));
        let names: Vec<String> = names.map(|it| it.replace([':', '\0'], "_")).collect();
        if !names.is_empty() && !names.iter().any(|it| is_litter(it)) {
            entries.push(Entry {
                names,
                is_folder: item.is_dir(),
                place: (!item.is_dir() && !item.is_symlink()).then_some(Place::Zip(index)),
            });
        }
    }
    Ok(entries)
}

/// Each zip gives way to a folder of its name. A zip that is all there is needs no folder.
pub(super) fn unpacked(
    files: Vec<File>,
    allowance: &mut Allowance,
    depth: u32,
) -> Result<Vec<File>, Text> {
    let is_alone = files.len() == 1;
    let mut all = Vec::new();
    for file in files {
        let zip_named = file.path.rsplit_once('.');
        let zip_named = zip_named.filter(|it| it.1.eq_ignore_ascii_case("zip"));
        let Some((folder, _)) = zip_named.filter(|_| depth < MAX_ZIPS_DEEP) else {
            all.push(file);
            continue;
        };
        let in_it = |cause| {
            let file = Text::verbatim(&file.path);
            say!(cli_in_file { file, cause })
        };
        let inner = unzipped(&file.bytes, allowance).map_err(in_it)?;
        for mut inner in unpacked(inner, allowance, depth + 1)? {
            if !is_alone {
                inner.path = format!("{folder}-zip/{}", inner.path);
            }
            all.push(inner);
        }
    }
    Ok(all)
}

/// Without the folder around them that zipping a folder gives.
fn unzipped(bytes: &[u8], allowance: &mut Allowance) -> Result<Vec<File>, Text> {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(bad_zip)?;
    let mut entries = listed(&zip)?;
    entries.retain(Entry::is_file);
    let wrapped = |it: &Entry| it.names.len() > 1 && it.names[0] == entries[0].names[0];
    let skipped = usize::from(entries.iter().all(wrapped));
    let mut files = Vec::new();
    for entry in &entries {
        if let Some(Place::Zip(index)) = entry.place {
            files.push(File {
                path: entry.names[skipped..].join("/"),
                bytes: allowance.read(zip.by_index(index).map_err(bad_zip)?)?,
            });
        }
    }
    Ok(files)
}
