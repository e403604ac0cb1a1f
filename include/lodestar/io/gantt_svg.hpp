#pragma once

#include <lodestar/io/draw/svg.hpp>
#include <lodestar/io/scheduling_instance.hpp>
#include <lodestar/problems/job_scheduling/schedule.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <string>
#include <utility>

namespace lodestar {

namespace detail {

class gantt_chart {
 public:
  gantt_chart(const scheduling_instance& instance, const schedule& plan)
      : instance_(instance),
        plan_(plan),
        rows_((std::min)(plan.jobs.size(), max_rows)),
        span_(plan.makespan > 0 ? plan.makespan : 1),
        canvas_(left + width + 80, y_of(rows_) + 36) {}

  std::string draw() && {
    std::string caption = "makespan " + caption_number(plan_.makespan);
    caption += plan_.optimal() ? ", optimal" : ", lower bound " + caption_number(plan_.lower_bound);
    if (rows_ < plan_.jobs.size()) {
      caption += "; the first " + std::to_string(rows_) + " of " +
                 std::to_string(plan_.jobs.size()) + " machines";
    }
    canvas_.text({left, 26}, caption, R"(font-size="16")");
    draw_axis();
    for (std::size_t machine = 0; machine < rows_; ++machine) draw_machine(machine);
    draw_rule(plan_.lower_bound, R"(stroke="#d1342f" stroke-dasharray="4 3")");
    return std::move(canvas_).finish();
  }

 private:
  static constexpr std::size_t max_rows = 200;
  static constexpr double left = 100;
  static constexpr double width = 800;
  static constexpr double bar = 24;
  static constexpr std::array fills{
      R"(fill="#9ecae9" stroke="white")", R"(fill="#ffc68a" stroke="white")",
      R"(fill="#a8dba0" stroke="white")", R"(fill="#d5bce6" stroke="white")",
      R"(fill="#f4e08a" stroke="white")", R"(fill="#f5b5c0" stroke="white")",
      R"(fill="#9fdcd6" stroke="white")"};

  static double y_of(std::size_t row) { return 46 + static_cast<double>(row) * (bar + 6); }
  double pixels(double time) const { return time / span_ * width; }

  void draw_rule(double time, const char* style) {
    const double x = left + pixels(time);
    const std::array<svg_canvas::point, 2> ends{{{x, y_of(0) - 6}, {x, y_of(rows_)}}};
    canvas_.polyline(ends, style);
  }

  /// Marks every 1, 2 or 5 times a power of ten.
  void draw_axis() {
    const double power = std::pow(10, std::floor(std::log10(span_)));
    const double step = power * (span_ < 2 * power ? 0.2 : span_ < 5 * power ? 0.5 : 1);
    for (int mark = 0; mark <= 10 && mark * step <= span_; ++mark) {
      draw_rule(mark * step, R"(stroke="#ddd")");
      canvas_.text({left + pixels(mark * step), y_of(rows_) + 16}, caption_number(mark * step),
                   R"(text-anchor="middle")");
    }
  }

  void draw_machine(std::size_t machine) {
    const double y = y_of(machine);
    const double end = left + pixels(plan_.loads.at(machine));
    canvas_.text({left - 8, y + 16}, "machine " + std::to_string(machine), R"(text-anchor="end")");
    double x = left;
    for (const std::size_t job : plan_.jobs[machine]) {
      const double length = pixels(instance_.problem.durations().at(job));
      if (length < 3) {  // the longest come first, so the rest are too thin to tell apart as well
        canvas_.rectangle({x, y}, (std::max)(end - x, 0.0), bar, R"(fill="#b8bec6")");
        break;
      }
      canvas_.rectangle({x, y}, length, bar, fills[job % fills.size()]);
      if (const std::string name = instance_.label(job);
          7 * static_cast<double>(name.size()) + 4 <= length) {
        canvas_.text({x + length / 2, y + 16}, name, R"(text-anchor="middle")");
      }
      x += length;
    }
    canvas_.text({left + width + 8, y + 16}, caption_number(plan_.loads[machine]));
  }

  const scheduling_instance& instance_;
  const schedule& plan_;
  std::size_t rows_;
  double span_;
  svg_canvas canvas_;
};

}  // namespace detail

/// A Gantt chart of `plan`: a row a machine, with the lower bound as a dashed line.
inline std::string gantt_svg(const scheduling_instance& instance, const schedule& plan) {
  return detail::gantt_chart(instance, plan).draw();
}

}  // namespace lodestar
