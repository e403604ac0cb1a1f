#pragma once

#include <lodestar/io/escape.hpp>
#include <lodestar/io/number.hpp>

#include <cmath>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace lodestar {

/// An SVG picture on white, in pixels from the top left. A `style` is SVG attributes, written by
/// the library; only `text` takes words from a user, and escapes them.
class svg_canvas {
 public:
  struct point {
    double x, y;
  };

  /// XML readers refuse very long ones: libxml2 at 10 MB.
  static constexpr std::size_t longest_attribute = 100'000;

  svg_canvas(double width, double height) {
    text_ = R"(<svg xmlns="http://www.w3.org/2000/svg" font-family="sans-serif" font-size="12")" +
            attribute("width", width) + attribute("height", height) + R"( viewBox="0 0 )" +
            number(width) + ' ' + number(height) + "\">\n";
    rectangle({0, 0}, width, height, R"(fill="white")");
  }

  void rectangle(point corner, double width, double height, std::string_view style) {
    shape("rect" + attribute("x", corner.x) + attribute("y", corner.y) + attribute("width", width) +
              attribute("height", height),
          style);
  }

  void circle(point centre, double radius, std::string_view style) {
    shape("circle" + attribute("cx", centre.x) + attribute("cy", centre.y) + attribute("r", radius),
          style);
  }

  void polyline(std::span<const point> points, std::string_view style) {
    constexpr std::size_t most = longest_attribute / 16;
    for (; points.size() > most; points = points.subspan(most - 1))
      polyline(points.first(most), style);
    std::string start = R"(polyline fill="none" stroke-linejoin="round" points=")";
    for (const auto [x, y] : points) start += number(x) + ',' + number(y) + ' ';
    shape(start + '"', style);
  }

  /// `outline` is SVG path data, written by the library, of about `longest_attribute` at most.
  void path(const std::string& outline, std::string_view style) {
    shape("path d=\"" + outline + '"', style);
  }

  void text(point baseline, std::string_view words, std::string_view style = "") {
    text_ += "<text" + attribute("x", baseline.x) + attribute("y", baseline.y) + ' ';
    text_.append(style).append(">").append(escape_xml(words)).append("</text>\n");
  }

  std::string finish() && { return std::move(text_) + "</svg>\n"; }

 private:
  static std::string number(double value) { return format_number(std::round(value * 100) / 100); }

  static std::string attribute(const std::string& name, double value) {
    return ' ' + name + "=\"" + number(value) + '"';
  }

  void shape(const std::string& start, std::string_view style) {
    text_.append("<").append(start).append(" ").append(style).append("/>\n");
  }

  std::string text_;
};

namespace detail {

/// A caption's number: whole numbers in full, others to two decimals or four digits.
inline std::string caption_number(double value) {
  const double scale =
      value > 1e-9 && value < 10 ? std::pow(10, 3 - std::floor(std::log10(value))) : 100;
  return format_number(value > 1e-9 ? std::round(value * scale) / scale : value);
}

}  // namespace detail
}  // namespace lodestar
