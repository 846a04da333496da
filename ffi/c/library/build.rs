//! Names the shared library, so that a program linked with it records that name and not the path
//! at which the linker found it.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    let name = match std::env::var("CARGO_CFG_TARGET_OS").as_deref() {
        Ok("linux" | "android") => "-soname,libgripline_c.so",
        Ok("macos") => "-install_name,@rpath/libgripline_c.dylib",
        _ => return,
    };
    println!("cargo::rustc-link-arg-cdylib=-Wl,{name}");
}
