#include "puzzle/menu.hpp"

namespace lodestar::cli {

template menu<sliding_puzzle<25>> puzzle_menu(const shared_flags&, puzzle_guides<25>&, int,
                                              std::size_t);

}  // namespace lodestar::cli
