// The only file that sees CLI11: it turns the subcommands into a parser, and runs one.

#include "shell/command.hpp"

#include <lodestar/io/text.hpp>

#include <CLI/CLI.hpp>

#include <algorithm>
#include <iostream>

namespace lodestar::cli {
namespace {

constexpr int bad_input = 2;
constexpr int limit_reached = 3;

std::string library_spelling(std::string name) {
  std::ranges::replace(name, '-', '_');
  return parsing::lower_case(name);
}

// Unlike CLI11's ranges this refuses NaN, and its message is short.
CLI::Validator at_least(int least) {
  const auto check = [least](const std::string& text) {
    double number = 0;
    if (CLI::detail::lexical_cast(text, number) && number >= least) return std::string();
    return "'" + text + "' is not a number of at least " + std::to_string(least);
  };
  return {check, ""};
}

std::string refuse_negative(const std::string& size) {
  return size.starts_with('-') ? "'" + size + "' is negative" : "";
}

// CLI11 reads integers as C does, where 010 is eight.
std::string without_leading_zeros(std::string number) {
  while (number.size() > 1 && number[0] == '0') number.erase(0, 1);
  return number;
}

/// CLI11 2.1 breaks no lines itself.
std::string wrapped(std::string help) {
  constexpr std::size_t width = 68;
  for (std::size_t line = 0; help.size() - line > width; ++line) {
    help[line = help.rfind(' ', line + width)] = '\n';
  }
  return help;
}

/// The help leaves out what none of the `offered` algorithms can use.
void add_shared_flags(CLI::App& app, shared_flags& flags, const std::vector<label>& offered) {
  app.option_defaults()->group("Search");
  const auto hide_unless = [&](CLI::Option* option, auto uses) {
    if (std::ranges::none_of(offered, uses)) option->group("");
  };
  const auto is_named = [](const char* name) {
    return [name](const label& each) { return each.algorithm == name; };
  };
  const auto name = [&](const char* flag, std::string& into, std::string label::* part) {
    CLI::Option* option = app.add_option(flag, into, wrapped(list_each(offered, part)));
    option->transform(library_spelling)->type_name("NAME");
    hide_unless(option, [part](const label& each) { return each.*part != "automatic"; });
  };
  const auto number = [&](const char* flag, auto& into, int least, const std::string& help) {
    return app.add_option(flag, into, help)
        ->transform(without_leading_zeros)
        ->check(at_least(least));
  };
  const auto bound = [&](const char* flag, auto& into, bool label::* heeds) {
    std::vector<label> heeding = offered;
    std::erase_if(heeding, [heeds](const label& each) { return !(each.*heeds); });
    const std::string help = wrapped("The bound of " + list_each(heeding, &label::algorithm));
    hide_unless(number(flag, into, 0, help), heeds);
  };
  name("--algorithm", flags.algorithm, &label::algorithm);
  name("--open", flags.open, &label::open);
  name("--closed", flags.closed, &label::closed);
  bound("--max-depth", flags.max_depth, &label::bounds_depth);
  bound("--max-cost", flags.max_cost, &label::bounds_cost);
  hide_unless(number("--weight", flags.weight, 1, "The weight of weighted_astar (default 2)"),
              is_named("weighted_astar"));
  hide_unless(number("--beam-width", flags.beam_width, 1, "The width of beam (default 100)"),
              is_named("beam"));
  hide_unless(number("--threads", flags.threads, 1, "For a batch, or a parallel algorithm"),
              is_named("parallel_astar"));

  app.option_defaults()->group("Limits");
  number("--timeout", flags.timeout, 0, "Seconds a search may take");
  number("--max-expansions", flags.max_expansions, 0, "States a search may expand");
  app.add_option("--max-memory", flags.max_memory, "Bytes a search may hold, or 500MB, 2GiB, ...")
      ->transform(CLI::AsSizeValue(true).description(""))
      ->transform(CLI::Validator(refuse_negative, ""))
      ->type_name("SIZE");

  app.option_defaults()->group("Output");
  auto* trace = app.add_flag("--trace", flags.trace, "Print the search step by step");
  auto* compare = app.add_flag("--compare", flags.compare, "Try every fitting algorithm");
  compare->excludes(trace);
  hide_unless(trace, &label::traced);
  app.add_flag("--markdown", flags.markdown, "Print those tables as Markdown");
  app.add_flag("--json", flags.json, "Print one JSON object an instance");
  app.add_option("--svg", flags.svg, "Draw the solution")->type_name("FILE")->excludes(compare);
}

void add_argument(CLI::App& app, const argument& wanted) {
  const auto add = [&]<std::semiregular Target>(Target* into) {
    if constexpr (std::same_as<Target, bool>) {
      return app.add_flag(wanted.name, *into, wanted.help);
    } else {
      return app.add_option(wanted.name, *into, wanted.help);
    }
  };
  CLI::Option* option = std::visit(add, wanted.into)->required(wanted.required);
  if (option->get_type_name() == "INT") option->transform(without_leading_zeros);
  if (!wanted.choices.empty()) {
    option->transform(CLI::IsMember(wanted.choices, library_spelling));
  }
  // One value a mention, so that "--to A roads.csv" leaves the file to the positional.
  if (option->nonpositional()) option->allow_extra_args(false);
}

int run(int argc, char** argv, const std::vector<subcommand>& subcommands) {
  CLI::App app("Lodestar: state-space search", "lodestar");
  app.set_version_flag("--version", "lodestar " LODESTAR_PACKAGE_VERSION);
  app.require_subcommand(0, 1);
  app.footer("Exit status: 0 solved, 1 no solution found, 2 bad input, 3 a limit came first.");

  shared_flags flags;
  for (const subcommand& each : subcommands) {
    CLI::App& parser = *app.add_subcommand(each.name, each.summary);
    // Only the subcommand that is named makes its menu.
    parser.preparse_callback([&](std::size_t) {
      for (const argument& wanted : each.action->arguments()) add_argument(parser, wanted);
      add_shared_flags(parser, flags, each.action->offered({.compare = true}));
    });
  }
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : bad_input;
  }

  for (const subcommand& each : subcommands) {
    if (!app.got_subcommand(each.name)) continue;
    session current(flags);
    each.action->run(current);
    if (!std::cout.flush()) throw std::runtime_error("cannot write the output");
    return current.exit_status();
  }
  std::cerr << app.help();
  return bad_input;
}

}  // namespace

int run_program(int argc, char** argv, const std::vector<subcommand>& subcommands) {
  try {
    return run(argc, argv, subcommands);
  } catch (const std::bad_alloc&) {
    std::cerr << "lodestar: out of memory\n";
    return limit_reached;
  } catch (const std::exception& error) {
    std::cerr << "lodestar: " << error.what() << '\n';
    return bad_input;
  }
}

}  // namespace lodestar::cli
