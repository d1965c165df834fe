#pragma once

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <iomanip>
#include <map>
#include <optional>
#include <ostream>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

#include "harness.hpp"

namespace bench {

inline std::string spell(double number, int decimals) {
  std::ostringstream text;
  text << std::fixed << std::setprecision(decimals) << number;
  return text.str();
}

/// In the largest of `units`, each a thousand times the last, that leaves at least 1.
inline std::string spell_in_units(double amount, std::initializer_list<const char*> units) {
  const auto* unit = units.begin();
  for (; amount >= 1000 && unit + 1 != units.end(); ++unit) amount /= 1000;
  return spell(amount, amount < 10 ? 1 : 0) + ' ' + *unit;
}

inline std::string spell_bytes(double bytes) { return spell_in_units(bytes, {"B", "KB", "MB"}); }

inline std::string spell_seconds(double seconds) {
  return spell_in_units(seconds * 1e9, {"ns", "µs", "ms", "s"});
}

inline std::string spell_ratio(double ratio) { return spell(ratio, ratio < 10 ? 2 : 0); }

/// The figures of a run. Tables, rows and columns keep the order that they first came in.
class Report {
 public:
  struct Figure {
    std::string text;
    std::optional<double> ratio{};
  };

  bool empty() const { return names_.empty(); }

  void add(const Cell& cell, Figure figure) {
    Table& table = tables_[cell.table];
    add_once(names_, cell.table);
    add_once(table.rows, cell.row);
    add_once(table.columns, cell.column);
    if (figure.ratio) table.ratios[cell.column].push_back(*figure.ratio);
    table.texts[{cell.row, cell.column}] = std::move(figure.text);
  }

  void print_tables(std::ostream& out) {
    for (const std::string& name : names_) {
      Table& table = tables_[name];
      const auto print_row = [&](const std::string& head, auto text_in) {
        out << "| " << head << " |";
        for (const std::string& column : table.columns) out << ' ' << text_in(column) << " |";
        out << '\n';
      };
      print_row(name, std::identity{});
      print_row("---", [](const std::string&) { return "---:"; });
      for (const std::string& row : table.rows) {
        print_row(row, [&](const std::string& column) { return table.texts[{row, column}]; });
      }
      if (table.rows.size() > 1 && !table.ratios.empty()) {
        print_row("**Geometric mean**", [&](const std::string& column) -> std::string {
          if (!table.ratios.contains(column)) return "";
          return "**" + spell_ratio(geometric_mean(table.ratios[column])) + "**";
        });
      }
      out << '\n';
    }
  }

  /// A line for each job, with a dot for each input, on a logarithmic scale.
  void draw_chart(std::ostream& out) const {
    std::vector<std::string> jobs;
    std::map<std::string, std::vector<double>> ratios;
    for (const std::string& name : names_) {
      const Table& table = tables_.at(name);
      for (const std::string& column : table.columns) {
        if (!table.ratios.contains(column)) continue;
        add_once(jobs, column);
        for (const double ratio : table.ratios.at(column)) ratios[column].push_back(ratio);
      }
    }
    const auto x_of = [](double ratio) {
      return std::lround(340 + (52 * std::log2(std::clamp(ratio, 0.25, 256.0))));
    };
    const auto bottom = 16 + (24 * jobs.size());
    out << "<svg xmlns='http://www.w3.org/2000/svg' width='790' height='" << bottom + 50
        << "' font-family='sans-serif' font-size='13'>\n"
        << "<rect width='100%' height='100%' fill='white'/>\n";
    for (int power = -2; power <= 8; ++power) {
      const double ratio = std::exp2(power);
      out << "<path d='M" << x_of(ratio) << " 8V" << bottom << "' stroke='"
          << (power == 0 ? "black" : "#ddd") << "'/><text x='" << x_of(ratio) << "' y='"
          << bottom + 16 << "' text-anchor='middle'>" << ratio << "×</text>\n";
    }
    out << "<text x='" << x_of(8) << "' y='" << bottom + 38 << "' text-anchor='middle'>"
        << "The peer's cost over ours. Each dot is one input, and red is a loss.</text>\n";
    for (int y = 0; const std::string& job : jobs) {
      y += 24;
      out << "<text x='220' y='" << y + 4 << "' text-anchor='end'>" << as_svg_text(job)
          << "</text>\n";
      for (const double ratio : ratios[job]) {
        out << "<circle cx='" << x_of(ratio) << "' cy='" << y << "' r='5' opacity='0.55' fill='"
            << (ratio < 1 ? "#d1242f" : "#0969da") << "'/>\n";
      }
    }
    out << "</svg>\n";
  }

 private:
  struct Table {
    std::vector<std::string> rows;
    std::vector<std::string> columns;
    std::map<std::pair<std::string, std::string>, std::string> texts;  // By row and column.
    std::map<std::string, std::vector<double>> ratios;                 // By column.
  };

  static void add_once(std::vector<std::string>& names, const std::string& name) {
    if (std::ranges::find(names, name) == names.end()) names.push_back(name);
  }

  static double geometric_mean(const std::vector<double>& ratios) {
    double sum = 0;
    for (const double ratio : ratios) sum += std::log(ratio);
    return std::exp(sum / static_cast<double>(ratios.size()));
  }

  static std::string as_svg_text(const std::string& markdown) {
    std::string text;
    for (const char letter : markdown) {
      if (letter == '<' || letter == '&') {
        text += letter == '<' ? "&lt;" : "&amp;";
      } else if (letter != '`') {
        text += letter;
      }
    }
    return text;
  }

  std::vector<std::string> names_;
  std::map<std::string, Table> tables_;
};

}  // namespace bench
