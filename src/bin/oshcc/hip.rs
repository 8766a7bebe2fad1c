//! What `oshhipcc` adds: finding a GPU compiler, and translating HIP's options for it.

use super::joined;
use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Command;

/// `HIP_PLATFORM` picks the vendor. Without it, AMD comes first unless only NVIDIA's driver is
/// there.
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
    let mut folders = rushmem::internal::sys::process::path_folders();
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
        && Path::new(word)
            .extension()
            .is_some_and(|extension| extensions.iter().any(|known| extension == *known))
}

fn is_source(word: &OsStr) -> bool {
    has_extension(word, &["hip", "cu", "cpp", "cc", "cxx"])
}

/// A command, in the parts that depend on the compiler.
pub struct Invocation<'a> {
    pub compiler: &'a [OsString],
    /// Our flags to compile with.
    pub compile: &'a mut Vec<OsString>,
    /// The user's arguments.
    pub passed: &'a mut Vec<OsString>,
    pub links: bool,
}

impl Invocation<'_> {
    pub fn adapt(mut self, prefix: &Path) {
        if !self.has(&["-std", "--std"]) {
            self.compile.push("-std=c++17".into());
        }
        if self.compiler.iter().any(|word| word.as_encoded_bytes().ends_with(b"nvcc")) {
            self.adapt_to_nvcc(prefix)
        } else {
            self.adapt_to_clang(prefix)
        }
    }

    /// Whether the user has given an option that starts in one of these ways.
    fn has(&self, starts: &[&str]) -> bool {
        let mut words =
            self.compiler.iter().chain(&*self.passed).map(|word| word.as_encoded_bytes());
        words.any(|word| starts.iter().any(|start| word.starts_with(start.as_bytes())))
    }

    fn has_source(&self) -> bool {
        self.passed.iter().any(|word| is_source(word))
    }

    fn adapt_to_clang(&mut self, prefix: &Path) {
        let is_cpp = |word: &OsString| is_source(word) && !has_extension(word, &["hip"]);
        if !self.has(&["-x"]) && self.passed.iter().any(is_cpp) {
            let as_hip = |word: OsString| match is_cpp(&word) {
                true => vec!["-x".into(), "hip".into(), word, "-x".into(), "none".into()],
                false => vec![word],
            };
            *self.passed = self.passed.drain(..).flat_map(as_hip).collect();
            // clang warns of a language that no input follows.
            self.compile.push("-Wno-unused-command-line-argument".into());
        }
        for word in self.passed.iter_mut().filter(|word| *word == "--genco") {
            *word = "--offload-device-only".into();
        }
        if !self.links {
            return;
        }
        if !self.has_source() && !self.has(&["--hip-link"]) {
            self.passed.push("--hip-link".into());
        }
        let archive = prefix.join("lib/librocshmem_device.a");
        if self.has(&["-fgpu-rdc"]) && archive.exists() && self.loads_bitcode(prefix) {
            self.passed.extend(["-x".into(), "none".into(), archive.into()]);
        }
        self.passed.push("-lamdhip64".into());
    }

    /// Whether the compiler can read our bitcode. A link reads all of the archive, needed or not.
    fn loads_bitcode(&self, prefix: &Path) -> bool {
        let files =
            prefix.join("lib").read_dir().into_iter().flatten().flatten().map(|file| file.path());
        let is_bitcode = |path: &PathBuf| {
            path.file_name()
                .is_some_and(|name| name.as_encoded_bytes().starts_with(b"librocshmem_device_gfx"))
        };
        let Some(bitcode) = files.into_iter().find(is_bitcode) else { return false };
        let options = "-x hip /dev/null --offload-arch=gfx90a --offload-device-only -nogpuinc -nogpulib -w \
                       -c -emit-llvm -o /dev/null -Xclang -mlink-builtin-bitcode -Xclang";
        let mut trial = Command::new(&self.compiler[0]);
        trial.args(&self.compiler[1..]).args(options.split_whitespace()).arg(bitcode);
        trial.output().is_ok_and(|output| output.status.success())
    }

    /// As in HIP, any kernel without launch bounds must be able to have 1,024 threads. A cap on registers
    /// does that too, but ptxas then uses them all, and half as many threads fit on the GPU.
    fn options_for_largest_blocks(&self) -> &'static str {
        const FIRST_WITH_MAXNTID: (u32, u32) = (12, 4);
        if self.nvcc_version() < Some(FIRST_WITH_MAXNTID) {
            "-maxrregcount=64"
        } else if self.has(&["-fgpu-rdc", "-rdc", "--relocatable-device-code", "-dc", "--device-c"])
        {
            "-Xptxas --maxntid=1024,--device-function-maxrregcount=64"
        } else {
            "-Xptxas --maxntid=1024"
        }
    }

    fn nvcc_version(&self) -> Option<(u32, u32)> {
        let run =
            Command::new(&self.compiler[0]).args(&self.compiler[1..]).arg("--version").output();
        let text = String::from_utf8(run.ok()?.stdout).ok()?;
        let (major, minor) = text.split_once("release ")?.1.split_once(',')?.0.split_once('.')?;
        Some((major.parse().ok()?, minor.parse().ok()?))
    }

    fn adapt_to_nvcc(&mut self, prefix: &Path) {
        let has_source = self.has_source();
        // For the link flags that follow the user's arguments.
        self.compile.push("-forward-unknown-to-host-compiler".into());
        self.compile.push("-D__HIP_PLATFORM_NVIDIA__".into());
        self.compile.push(joined("-I", &prefix.join("include/rushmem_device/hip_on_cuda")));
        if !self.has(&[
            "-arch",
            "--gpu-architecture",
            "-gencode",
            "--generate-code",
            "--offload-arch",
        ]) {
            self.compile.push("-arch=native".into());
        }
        if has_source && !self.has(&["-x"]) {
            self.compile.extend(["-x".into(), "cu".into()]);
        }
        if !self.has(&["-maxrregcount", "--maxrregcount", "-ptx"]) {
            let options = self.options_for_largest_blocks();
            self.compile.extend(options.split_whitespace().map(OsString::from));
        }
        for words in [&mut *self.compile, &mut *self.passed] {
            let mut previous = OsString::new();
            let translate = |word: OsString| {
                let is_value =
                    ["-o", "-Xcompiler", "-Xlinker"].iter().any(|option| previous == *option);
                let is_language = previous == "-x";
                previous = word.clone();
                if is_language && word == "hip" {
                    return vec!["cu".into()];
                }
                if is_value { vec![word] } else { for_nvcc(word, has_source) }
            };
            *words = words.drain(..).flat_map(translate).collect();
        }
    }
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
        "--hip-link" | "-lamdhip64" | "-lhsa-runtime64" => vec![],
        "-xhip" => vec!["-x".into(), "cu".into()],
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
