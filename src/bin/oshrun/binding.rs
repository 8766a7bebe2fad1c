//! Which processors each PE runs on.

use crate::options::Binding;

/// Each PE's processors, given those of each core. Empty where PEs are to be left unbound.
pub fn plan(binding: Binding, n_pes: usize, cores: Vec<Vec<usize>>) -> Vec<Vec<usize>> {
    let by_thread = binding == Binding::Thread || n_pes > cores.len();
    let units =
        if by_thread { cores.concat().into_iter().map(|it| vec![it]).collect() } else { cores };
    let share = units.len() / n_pes;
    if binding == Binding::None || share == 0 {
        return Vec::new();
    }
    let share = if binding == Binding::Share { share } else { 1 };
    units.chunks(share).take(n_pes).map(<[_]>::concat).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn four_cores_of_two_threads(binding: Binding, n_pes: usize) -> Vec<Vec<usize>> {
        plan(binding, n_pes, (0..4).map(|core| vec![core, core + 4]).collect())
    }

    #[test]
    fn shares_are_equal_and_keep_a_core_whole() {
        assert_eq!(four_cores_of_two_threads(Binding::Share, 2), [[0, 4, 1, 5], [2, 6, 3, 7]]);
        assert_eq!(four_cores_of_two_threads(Binding::Share, 3), [[0, 4], [1, 5], [2, 6]]);
        assert_eq!(four_cores_of_two_threads(Binding::Core, 2), [[0, 4], [1, 5]]);
    }

    #[test]
    fn more_pes_than_cores_get_a_thread_each_and_then_no_binding() {
        assert_eq!(four_cores_of_two_threads(Binding::Share, 5), [[0], [4], [1], [5], [2]]);
        assert!(four_cores_of_two_threads(Binding::Share, 9).is_empty());
        assert!(four_cores_of_two_threads(Binding::None, 2).is_empty());
    }
}
