//! Text to URL-safe characters and back: DEFLATE with a preset dictionary, a CRC-32, base64url.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use miniz_oxide::deflate::core::{
    CompressorOxide, TDEFLFlush, compress_to_output, create_comp_flags_from_zip_params,
};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

use super::{Result, damaged, too_long};

pub(super) const MAX_UNPACKED_BYTES: usize = 2 << 20;

/// Phrases that most links would otherwise spell out. Every version-1 link depends on each byte.
const DICTIONARY: &[u8] = include_bytes!("dictionary-1.txt");
const CHECKSUM: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

pub(super) fn pack(text: &str) -> String {
    let mut compressor = Box::new(CompressorOxide::new(create_comp_flags_from_zip_params(
        9, -15, 0,
    )));
    // The library has no call for a preset dictionary; compressing it and dropping the output is one.
    compress_to_output(&mut compressor, DICTIONARY, TDEFLFlush::Sync, |_| true);
    let mut bytes = Vec::new();
    compress_to_output(
        &mut compressor,
        text.as_bytes(),
        TDEFLFlush::Finish,
        |output| {
            bytes.extend_from_slice(output);
            true
        },
    );
    bytes.extend(CHECKSUM.checksum(&bytes).to_le_bytes());
    BASE64.encode(bytes)
}

pub(super) fn unpack(packed: &str, max_bytes: usize) -> Result<String> {
    let bytes = BASE64.decode(packed).map_err(|_| damaged())?;
    let (deflated, checksum) = bytes.split_last_chunk().ok_or_else(damaged)?;
    if CHECKSUM.checksum(deflated) != u32::from_le_bytes(*checksum) {
        return Err(damaged());
    }
    // The dictionary goes in front as an uncompressed block, for the link's blocks to refer to.
    let length = DICTIONARY.len() as u16;
    let size = length.to_le_bytes();
    let check = (!length).to_le_bytes();
    let stream = [&[0][..], &size, &check, DICTIONARY, deflated].concat();
    match decompress_to_vec_with_limit(&stream, DICTIONARY.len() + max_bytes) {
        Ok(mut text) => String::from_utf8(text.split_off(DICTIONARY.len())).map_err(|_| damaged()),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(too_long(max_bytes)),
        Err(_) => Err(damaged()),
    }
}
