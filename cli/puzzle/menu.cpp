#include "puzzle/command.hpp"
#include "puzzle/menu.hpp"
#include "subcommands.hpp"

namespace lodestar::cli {

template menu<sliding_puzzle<16>> puzzle_menu(const shared_flags&, puzzle_guides<16>&, int,
                                              std::size_t);

subcommand puzzle_subcommand() { return puzzle_subcommand({puzzle_menu<16>, puzzle_menu<25>}); }

}  // namespace lodestar::cli
