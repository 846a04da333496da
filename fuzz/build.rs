//! Lists the header's functions, so that a new one is fuzzed without being named here.

use std::{env, fs, io, path::Path};

/// These reach files, sockets or devices, which random arguments must not.
const LEFT_OUT: [&str; 5] =
    ["_load(", "_with_files(", "_telemetry_new(", "_wheel_list(", "_wheel_open("];

fn main() -> io::Result<()> {
    const HEADER: &str = "../include/gripline.h";
    println!("cargo::rerun-if-changed={HEADER}");
    let (header, mut list) = (fs::read_to_string(HEADER)?, String::from("["));
    for rest in header.split("\nint32_t ").skip(1) {
        let signature = rest.split(';').next().unwrap_or_default();
        let Some((name, parameters)) = signature.split_once('(') else { continue };
        if !LEFT_OUT.iter().any(|it| signature.contains(it)) {
            let names = parameters.split(',').filter_map(|it| it.rsplit([' ', '*']).next());
            let arguments: String =
                names.map(|it| format!("host.give({:?}),", it.trim_end_matches(')'))).collect();
            list +=
                &format!("({name:?}, |host| unsafe {{ gripline_abi::{name}({arguments}) }}),\n");
        }
    }
    let folder = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    fs::write(Path::new(&folder).join("functions.rs"), format!("&{list}]"))
}
