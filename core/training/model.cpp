#include "core/training/model.h"

#include "core/training/float_vectors.h"

#include <algorithm>
#include <cmath>

namespace wuzi::training {
namespace {

using namespace engine;

template <int Length>
Row<Length> activated(Row<Length> units)
{
    for (float& unit : units)
        unit = std::clamp<float>(unit, 0, maxActivation);
    return units;
}

template <int Length>
Row<Length> throughActivation(Row<Length> gradient, const Row<Length>& units)
{
    forEachVector<Length>([&](std::size_t at) {
        store(unlessClipped(load(&gradient[at]), load(&units[at]), maxActivation), &gradient[at]);
    });
    return gradient;
}

} // namespace

struct Model::Tables {
    /// The rows of a table that one batch uses, and their gradients.
    template <int Rows, int Length>
    struct SparseTable {
        alignas(64) Matrix<float, Rows, Length> values;
        alignas(64) Matrix<float, Rows, Length> gradients;
        std::array<bool, Rows> isUsed;
    };

    SparseTable<LinePatterns::count, lineKindCount * channelCount> lines;
    SparseTable<patternRowCount, featureCount> patterns;
    /// Of the sample in hand, the mover's channels first.
    alignas(64) Matrix<float, maxBoardSize * maxBoardSize, featureCount> features;
    std::array<Traits, patternRowCount> traits;
};

/// One batch: the tables are made from the parameters, each sample goes forward and back through them, and
/// what they have gathered goes back to the parameters.
class Model::Pass {
public:
    Pass(const Floating& parameters, Tables& tables) : m_parameters(parameters), m_tables(tables) {}

    void makeTables(std::span<const Sample> samples)
    {
        auto& lines = m_tables.lines;
        auto& patterns = m_tables.patterns;
        lines.isUsed = {};
        patterns.isUsed = {};
        for (const Sample& sample : samples) {
            for (const PointInputs& point : sample.points) {
                for (const int line : point.lines)
                    lines.isUsed[line] = true;
                patterns.isUsed[point.ownPattern] = patterns.isUsed[point.enemyPattern] = true;
            }
        }
        for (int line = 0; line < LinePatterns::count; ++line) {
            if (lines.isUsed[line] || lines.isUsed[m_lines[line].reversed]) {
                lines.isUsed[line] = true;
                lines.values[line] = forward(m_parameters.lines, lineUnits(line));
                lines.gradients[line] = {};
            }
        }
        for (int row = 0; row < patternRowCount; ++row) {
            if (!patterns.isUsed[row])
                continue;
            patterns.values[row] = patterns.gradients[row] = {};
            for (const int trait : m_tables.traits[row])
                addScaled<featureCount>(patterns.values[row].data(), m_parameters.traits[trait].data(), 1);
        }
    }

    void run(const Sample& sample, Losses& losses, Floating* gradient)
    {
        const Row<headInputCount> inputs = headInputs(sample);
        const Row<headUnitCount> hidden = activated<headUnitCount>(forward(m_parameters.first, inputs));
        const Row<headUnitCount> units = activated<headUnitCount>(forward(m_parameters.second, hidden));
        const Row<featureCount> worth = forward(m_parameters.policy, units);
        const float ofValue = sample.winChance ? valueError(units, *sample.winChance, losses) : 0;
        findMoveErrors(sample, worth, losses);
        if (!gradient)
            return;

        Row<headUnitCount> ofUnits =
            backward(m_parameters.policy, units, gradientOfWorth(sample, *gradient), gradient->policy);
        gradient->value.biases[0] += ofValue;
        for (int unit = 0; unit < headUnitCount; ++unit) {
            gradient->value.weights[unit][0] += ofValue * units[unit];
            ofUnits[unit] += ofValue * m_parameters.value.weights[unit][0];
        }
        const Row<headUnitCount> ofHidden = backward(
            m_parameters.second, hidden, throughActivation<headUnitCount>(ofUnits, units), gradient->second);
        const Row<headInputCount> ofInputs = backward(
            m_parameters.first, inputs, throughActivation<headUnitCount>(ofHidden, hidden), gradient->first);
        backToTables(sample, throughActivation<headInputCount>(ofInputs, inputs), worth);
    }

    void backToParameters(Floating& gradient) const
    {
        for (int line = 0; line < LinePatterns::count; ++line) {
            if (!m_tables.lines.isUsed[line])
                continue;
            const Row<lineUnitCount> ofUnits =
                backward(m_parameters.lines, lineUnits(line), m_tables.lines.gradients[line], gradient.lines);
            forBothOrders(line, [&](int leading, int trailing, std::size_t at, Floats excitement) {
                const Floats passed = unlessClipped(load(&ofUnits[at]), excitement, maxActivation);
                addTo(&gradient.leadingHalves[leading][at], passed);
                addTo(&gradient.trailingHalves[trailing][at], passed);
            });
        }
        for (int row = 0; row < patternRowCount; ++row) {
            if (!m_tables.patterns.isUsed[row])
                continue;
            for (const int trait : m_tables.traits[row])
                addScaled<featureCount>(gradient.traits[trait].data(),
                                        m_tables.patterns.gradients[row].data(), 1);
        }
    }

private:
    using Terms = std::array<float*, directionCount + 2>;

    void forBothOrders(int line, auto visit) const
    {
        const auto [first, second] = m_lines[line].halves;
        for (const auto& order : {std::pair(first, second), std::pair(second, first)}) {
            forEachVector<lineUnitCount>([&](std::size_t at) {
                visit(order.first, order.second, at,
                      load(&m_parameters.leadingHalves[order.first][at]) +
                          load(&m_parameters.trailingHalves[order.second][at]));
            });
        }
    }

    Row<lineUnitCount> lineUnits(int line) const
    {
        Row<lineUnitCount> units{};
        forBothOrders(line, [&](int, int, std::size_t at, Floats excitement) {
            addTo(&units[at], hn::Max(excitement, hn::Zero(floats)));
        });
        return units;
    }

    /// Calls `visit` for each side's view of the point, with the place of its channels among the features,
    /// and the table entries that add up to them.
    HWY_INLINE void forBothViews(const PointInputs& point, auto& lines, auto& patterns, auto visit) const
    {
        const auto own = [&](int direction) {
            return &lines[point.lines[direction]][lineKindOf(direction) * channelCount];
        };
        const auto enemy = [&](int direction) {
            return &lines[m_lines[point.lines[direction]].reversed][lineKindOf(direction) * channelCount];
        };
        float* ownPattern = patterns[point.ownPattern].data();
        float* enemyPattern = patterns[point.enemyPattern].data();
        visit(0, Terms{own(0), own(1), own(2), own(3), ownPattern, enemyPattern + channelCount});
        visit(channelCount,
              Terms{enemy(0), enemy(1), enemy(2), enemy(3), enemyPattern, ownPattern + channelCount});
    }

    Row<headInputCount> headInputs(const Sample& sample)
    {
        Row<headInputCount> inputs{};
        for (std::size_t index = 0; index < sample.points.size(); ++index) {
            float* features = m_tables.features[index].data();
            forBothViews(sample.points[index], m_tables.lines.values, m_tables.patterns.values,
                         [&](int view, const Terms& terms) {
                             forEachVector<channelCount>([&](std::size_t at) {
                                 Floats sum = hn::Zero(floats);
                                 for (const float* term : terms)
                                     sum += load(term + at);
                                 store(hn::Clamp(sum, hn::Zero(floats), hn::Set(floats, maxFeature)),
                                       features + view + at);
                             });
                         });
        }
        for (const Row<featureCount>& features : std::span(m_tables.features).first(sample.points.size()))
            addScaled<featureCount>(inputs.data(), features.data(), 1.0F / poolDivisor);
        std::ranges::copy(sample.facts, inputs.begin() + featureCount);
        return activated<headInputCount>(inputs);
    }

    float valueError(const Row<headUnitCount>& units, float label, Losses& losses) const
    {
        float logOdds = m_parameters.value.biases[0];
        for (int unit = 0; unit < headUnitCount; ++unit)
            logOdds += units[unit] * m_parameters.value.weights[unit][0];
        losses.value += std::log1p(std::exp(-std::abs(logOdds))) + std::max(logOdds, 0.0F) - label * logOdds;
        ++losses.values;
        return 1 / (1 + std::exp(-logOdds)) - label;
    }

    void findMoveErrors(const Sample& sample, const Row<featureCount>& worth, Losses& losses)
    {
        m_moveErrors.assign(sample.points.size(), 0);
        if (!sample.bestMove)
            return;
        constexpr float never = -1e9F;
        for (std::size_t index = 0; index < sample.points.size(); ++index) {
            const PointInputs& point = sample.points[index];
            m_moveErrors[index] = !point.isOption
                                      ? never
                                      : dot<featureCount>(m_tables.features[index].data(), worth.data()) +
                                            m_parameters.nearLastMove[sample.situation][point.nearLastMove] +
                                            m_parameters.nearOwnMove[sample.situation][point.nearOwnMove];
        }
        const float top = std::ranges::max(m_moveErrors);
        const float ofBest = m_moveErrors[*sample.bestMove] - top;
        // Odds below this are left out: they would only slow the sums down as denormal numbers.
        constexpr float negligible = -12;
        float total = 0;
        for (float& odds : m_moveErrors) {
            odds = odds - top > negligible ? std::exp(odds - top) : 0;
            total += odds;
        }
        for (float& odds : m_moveErrors)
            odds *= moveWeight / total;
        m_moveErrors[*sample.bestMove] -= moveWeight;
        losses.move += std::log(total) - ofBest;
        ++losses.moves;
    }

    Row<featureCount> gradientOfWorth(const Sample& sample, Floating& gradient) const
    {
        Row<featureCount> ofWorth{};
        for (std::size_t index = 0; index < sample.points.size(); ++index) {
            const float error = m_moveErrors[index];
            addScaled<featureCount>(ofWorth.data(), m_tables.features[index].data(), error);
            gradient.nearLastMove[sample.situation][sample.points[index].nearLastMove] += error;
            gradient.nearOwnMove[sample.situation][sample.points[index].nearOwnMove] += error;
        }
        return ofWorth;
    }

    void backToTables(const Sample& sample, const Row<headInputCount>& ofInputs,
                      const Row<featureCount>& worth)
    {
        Row<featureCount> ofPool{};
        addScaled<featureCount>(ofPool.data(), ofInputs.data(), 1.0F / poolDivisor);
        for (std::size_t index = 0; index < sample.points.size(); ++index) {
            const Floats error = hn::Set(floats, m_moveErrors[index]);
            const float* features = m_tables.features[index].data();
            forBothViews(sample.points[index], m_tables.lines.gradients, m_tables.patterns.gradients,
                         [&](int view, const Terms& terms) {
                             forEachVector<channelCount>([&](std::size_t at) {
                                 const Floats passed = unlessClipped(
                                     hn::MulAdd(error, load(&worth[view + at]), load(&ofPool[view + at])),
                                     load(features + view + at), maxFeature);
                                 for (float* term : terms)
                                     addTo(term + at, passed);
                             });
                         });
        }
    }

    const Floating& m_parameters;
    Tables& m_tables;
    const LinePatterns& m_lines = LinePatterns::get();
    /// The gradient of each point's log odds of being the best move.
    std::vector<float> m_moveErrors;
};

Model::Model() : m_tables(std::make_unique<Tables>())
{
    for (int row = 0; row < patternRowCount; ++row)
        m_tables->traits[row] = traitsOf(row);
}

Model::~Model() = default;

void Model::run(const Floating& parameters, std::span<const Sample> samples, Losses& losses,
                Floating* gradient)
{
    Pass pass(parameters, *m_tables);
    pass.makeTables(samples);
    for (const Sample& sample : samples)
        pass.run(sample, losses, gradient);
    if (gradient)
        pass.backToParameters(*gradient);
}

} // namespace wuzi::training
