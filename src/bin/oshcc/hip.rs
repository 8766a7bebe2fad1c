//! What `oshhipcc` adds: finding a GPU compiler, and giving it HIP's options in its own words.

use super::joined;
use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

/// `HIP_PLATFORM` picks the vendor. Without it, AMD comes first unless only NVIDIA's driver is there.
pub fn find_compiler() -> String {
    let platform = env::var("HIP_PLATFORM").unwrap_or_default().trim().to_lowercase();
    let has_only_nvidia = Path::new("/dev/nvidiactl").exists() && !Path::new("/dev/kfd").exists();
    let names: &[&str] = match platform.as_str() {
        "amd" => &["hipcc", "amdclang++"],
        "nvidia" => &["nvcc"],
        _ if has_only_nvidia => &["nvcc"],
        _ => &["hipcc", "amdclang++", "nvcc"],
    };
    let toolkit = |variable, usual: &str| {
        Path::new(&env::var_os(variable).unwrap_or(usual.into())).join("bin")
    };
    let mut folders: Vec<PathBuf> =
        env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect();
    folders.extend([toolkit("ROCM_PATH", "/opt/rocm"), toolkit("CUDA_PATH", "/usr/local/cuda")]);
    let mut candidates =
        names.iter().flat_map(|name| folders.iter().map(move |folder| folder.join(name)));
    candidates
        .find(|path| path.is_file())
        .map_or(names[0].into(), |path| path.to_string_lossy().into_owned())
}

fn has_extension(word: &OsStr, extensions: &[&str]) -> bool {
    let is_option = word.as_encoded_bytes().starts_with(b"-");
    !is_option
        && Path::new(word).extension().is_some_and(|it| extensions.iter().any(|known| it == *known))
}

fn is_source(word: &OsStr) -> bool {
    has_extension(word, &["hip", "cu", "cpp", "cc", "cxx"])
}

/// The flags to compile with, and the user's arguments, as `compiler` needs them.
pub fn adapt(
    compiler: &[OsString],
    prefix: &Path,
    mut compile: Vec<OsString>,
    mut passed: Vec<OsString>,
    links: bool,
) -> (Vec<OsString>, Vec<OsString>) {
    let has = |starts: &[&str]| {
        let mut words = compiler.iter().chain(&passed).map(|word| word.as_encoded_bytes());
        words.any(|word| starts.iter().any(|start| word.starts_with(start.as_bytes())))
    };
    compile.extend((!has(&["-std", "--std"])).then(|| "-std=c++17".into()));
    let has_source = passed.iter().any(|word| is_source(word));
    if !compiler.iter().any(|word| word.as_encoded_bytes().ends_with(b"nvcc")) {
        let archive = prefix.join("lib/librocshmem.a");
        let links_gpu_code = links && has(&["-fgpu-rdc"]) && archive.exists();
        let needs_hip_link = links && !has_source && !has(&["--hip-link"]);
        let is_cpp = |word: &OsString| is_source(word) && !has_extension(word, &["hip"]);
        if !has(&["-x"]) && passed.iter().any(is_cpp) {
            let as_hip = |word: OsString| match is_cpp(&word) {
                true => vec!["-x".into(), "hip".into(), word, "-x".into(), "none".into()],
                false => vec![word],
            };
            passed = passed.into_iter().flat_map(as_hip).collect();
            // clang warns of a language that no input follows.
            compile.push("-Wno-unused-command-line-argument".into());
        }
        for word in passed.iter_mut().filter(|word| *word == "--genco") {
            *word = "--offload-device-only".into();
        }
        passed.extend(needs_hip_link.then(|| "--hip-link".into()));
        passed.extend(
            links_gpu_code
                .then(|| ["-x".into(), "none".into(), archive.into()])
                .into_iter()
                .flatten(),
        );
        passed.extend(links.then(|| "-lamdhip64".into()));
        return (compile, passed);
    }
    compile.push("-D__HIP_PLATFORM_NVIDIA__".into());
    compile.push(joined("-I", &prefix.join("include/rushmem_device/hip_on_cuda")));
    let has_gpu =
        has(&["-arch", "--gpu-architecture", "-gencode", "--generate-code", "--offload-arch"]);
    compile.extend((!has_gpu).then(|| "-arch=native".into()));
    compile.extend(
        (has_source && !has(&["-x"])).then(|| ["-x".into(), "cu".into()]).into_iter().flatten(),
    );
    // As in HIP, any kernel without launch bounds can then have 1,024 threads.
    compile.extend(
        (!has(&["-maxrregcount", "--maxrregcount", "-ptx"])).then(|| "-maxrregcount=64".into()),
    );
    let translate = |words: Vec<OsString>| {
        let mut previous = OsString::new();
        let each = |word: OsString| {
            let is_value =
                ["-o", "-Xcompiler", "-Xlinker"].iter().any(|option| previous == *option);
            previous = word.clone();
            if is_value { vec![word] } else { for_nvcc(word, has_source) }
        };
        words.into_iter().flat_map(each).collect()
    };
    (translate(compile), translate(passed))
}

fn for_nvcc(word: OsString, has_source: bool) -> Vec<OsString> {
    // `-x cu` would make a source of every input.
    if has_source && has_extension(&word, &["o", "a", "so"]) {
        return vec!["-Xlinker".into(), word];
    }
    let text = word.to_str().unwrap_or_default();
    if let Some(gpu) = text.strip_prefix("--offload-arch=") {
        return vec![format!("-arch={gpu}").into()];
    }
    match text {
        "--hip-link" => vec![],
        "-fgpu-rdc" => vec!["-rdc=true".into()],
        "--genco" => vec!["-fatbin".into()],
        "-Werror" => ["-Werror", "all-warnings", "-Xcompiler", "-Werror"].map(Into::into).into(),
        "-fatbin" => vec![word],
        _ if text.starts_with("-Wl,") => vec!["-Xlinker".into(), text[4..].into()],
        _ if text == "-pthread"
            || text.starts_with("-W")
            || text.starts_with("-f") && !text.starts_with("-forward") =>
        {
            vec!["-Xcompiler".into(), word]
        }
        _ => vec![word],
    }
}
