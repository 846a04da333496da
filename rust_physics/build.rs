//! Sets `cfg(optimised)`. With no optimiser, each operation on lanes that is inlined keeps stack of its own, and a step would need megabytes.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(optimised)");
    if std::env::var("OPT_LEVEL").is_ok_and(|it| it != "0") {
        println!("cargo::rustc-cfg=optimised");
    }
}
