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
                      {"--tour", &tour_path_, "Write the tour to this TSPLIB .tour file"}},
                     "points, globe, matrix, labelled-matrix or tsplib",
                     "name=stop,x=east,y=north, or latitude= and longitude="));
  }

  void run(session& current) override {
    if (current.flags.compare && !tour_path_.empty()) {
      throw std::invalid_argument("--tour cannot go with --compare");
    }
    instance_ = current.read(
        [&] { return read_cities(text_file(path_of(path_)), files_.options(current)); });
    optimise(current, instance_->problem);
  }

 private:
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
    for (std::size_t city = 0; city < instance_->problem.size(); ++city) {
      if (state.has_left(city)) behind += (city == 0 ? "" : ",") + instance_->label(city);
    }
    return instance_->label(state.city()) + '{' + behind + '}';
  }

  file_flags files_;
  std::string path_;
  std::string tour_path_;
  std::optional<tsp_instance> instance_;
};

}  // namespace

subcommand tsp_subcommand() {
  return {"tsp", "Find a short round trip through cities", std::make_shared<tsp_command>()};
}

}  // namespace lodestar::cli
