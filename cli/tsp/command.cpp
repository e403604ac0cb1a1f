// lodestar tsp berlin52.tsp --method exact

#include "shell/file_flags.hpp"
#include "shell/methods.hpp"
#include "subcommands.hpp"

#include <lodestar/io/cities.hpp>
#include <lodestar/io/tour_svg.hpp>
#include <lodestar/problems/tsp.hpp>

namespace lodestar::cli {
namespace {

class tsp_command : public optimising_command<tsp, tour> {
 public:
  std::vector<argument> arguments() override {
    return with_method(
        files_.after({{"file", &path_, "TSPLIB, rows of x,y or name,x,y, or a square matrix",
                       /*required=*/true},
                      {"--tour", &tour_path_, "Write the tour to this TSPLIB .tour file"},
                      {"--open-tour", &open_tour_, "Do not return to the first city"},
                      {"--from", &from_, "The city where an open tour starts; any unless told"},
                      {"--to", &to_, "The city where an open tour ends; any unless told"}},
                     "points, globe, matrix, labelled-matrix or tsplib",
                     "name=stop,x=east,y=north, or latitude= and longitude="));
  }

  void run(session& current) override {
    if (current.flags.compare && !tour_path_.empty()) {
      throw std::invalid_argument("--tour cannot go with --compare");
    }
    require(open_tour_ || (from_ == not_given && to_ == not_given),
            "--from and --to need --open-tour");
    instance_ = current.read(
        [&] { return read_cities(text_file(path_of(path_)), files_.options(current)); });
    if (open_tour_) {
      instance_->problem = instance_->problem.open(
          {.from = city_called(from_, "--from"), .to = city_called(to_, "--to")});
    }
    optimise(current, instance_->problem);
  }

 private:
  /// No argument can be this, while an empty one is a mistake to report.
  static constexpr std::string_view not_given{"\0", 1};

  std::optional<std::size_t> city_called(const std::string& label, const std::string& flag) const {
    if (label == not_given) return std::nullopt;
    std::optional<std::size_t> found;
    for (std::size_t city = 0; city < instance_->problem.size(); ++city) {
      if (instance_->label(city) != label) continue;
      if (found) {
        throw std::invalid_argument(flag + ": more than one city is called " +
                                    parsing::quote(label));
      }
      found = city;
    }
    if (found) return found;
    const std::string hint = instance_->names.empty()
                                 ? "; they are numbered " + instance_->label(0) + " to " +
                                       instance_->label(instance_->problem.size() - 1)
                                 : "; the first is " + parsing::quote(instance_->label(0));
    throw std::invalid_argument(flag + ": no city is called " + parsing::quote(label) + hint);
  }

  tour answer_of(const result<tsp>& found) const override {
    tour answer = instance_->problem.tour_of(found.path);
    answer.lower_bound = cheaper(found.lower_bound, found.cost) ? found.lower_bound : answer.length;
    return answer;
  }

  void describe(const tour& answer, bool json, report& outcome) const override {
    outcome.cost = answer.length;
    if (!json) {
      outcome.picture = picture(answer);
      return;
    }
    outcome.path = value::lazy_list{
        answer.cities.size(), [this, cities = answer.cities](std::size_t at) {
          return instance_->names.empty() ? value(cities[at] + instance_->first_number)
                                          : value(instance_->names[cities[at]]);
        }};
  }

  std::string picture(const tour& answer) const {
    constexpr std::size_t max_shown = 200;
    const char* const separator = instance_->names.empty() ? " " : " > ";
    std::string text = "tour: ";
    for (std::size_t i = 0; i < std::min(answer.cities.size(), max_shown); ++i) {
      text += (i == 0 ? "" : separator) + instance_->label(answer.cities[i]);
    }
    if (answer.cities.size() > max_shown) {
      text +=
          " ... (" + std::to_string(answer.cities.size()) + " cities; --json or --tour has all)";
    }
    const bool globe = instance_->problem.distances().rule() == metric::great_circle;
    return text + (globe ? "\ndistances: kilometres over the globe\n" : "\n");
  }

  void write_files(const tour& answer, const session& current) const override {
    if (!tour_path_.empty()) write_file(tour_path_, tour_file(*instance_, answer.cities));
    if (current.flags.svg.empty()) return;
    current.draw(current.flags.svg, [&] { return tour_svg(*instance_, answer.cities); });
  }

  std::string name_of(const partial_tour& state) const override {
    std::string behind;
    const char* separator = "";
    for (std::size_t city = 0; city < instance_->problem.size(); ++city) {
      if (state.has_left(city)) behind += std::exchange(separator, ",") + instance_->label(city);
    }
    return (state.is_anywhere() ? "*" : instance_->label(state.city())) + '{' + behind + '}';
  }

  file_flags files_;
  std::string path_;
  std::string tour_path_;
  bool open_tour_ = false;
  std::string from_{not_given};
  std::string to_{not_given};
  std::optional<tsp_instance> instance_;
};

}  // namespace

subcommand tsp_subcommand() {
  return {"tsp", "Find a short tour through cities", std::make_shared<tsp_command>()};
}

}  // namespace lodestar::cli
