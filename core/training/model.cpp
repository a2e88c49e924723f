#include "core/training/model.h"

#include "core/training/track_layer.h"
#include "core/training/verdict_layer.h"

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

    SparseTable<LinePatterns::count, embeddingSize> lines;
    SparseTable<patternRowCount, embeddingSize> patterns;
    /// Of the sample in hand, the mover's channels first: each point's features, then its echoes.
    alignas(64) Matrix<float, maxBoardSize * maxBoardSize, embeddingSize> features;
    TrackLayer tracks;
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
                addScaled<embeddingSize>(patterns.values[row].data(), m_parameters.traits[trait].data(), 1);
        }
    }

    void run(const Sample& sample, Losses& losses, Floating* gradient)
    {
        const Row<headInputCount> inputs = headInputs(sample);
        const Row<headUnitCount> hidden = activated<headUnitCount>(forward(m_parameters.first, inputs));
        const Row<headUnitCount> units = activated<headUnitCount>(forward(m_parameters.second, hidden));
        const Row<embeddingSize> worth = forward(m_parameters.policy, units);
        const VerdictLayer verdicts(m_parameters.verdicts, units, sample, losses);
        findMoveErrors(sample, worth, losses);
        if (!gradient)
            return;

        Row<headUnitCount> ofUnits =
            backward(m_parameters.policy, units, gradientOfWorth(sample, *gradient), gradient->policy);
        verdicts.goBack(gradient->verdicts, ofUnits);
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
                addScaled<embeddingSize>(gradient.traits[trait].data(),
                                         m_tables.patterns.gradients[row].data(), 1);
        }
    }

private:
    /// The table entries that add up to some channels of a point.
    struct Terms {
        std::array<float*, directionCount> lines;
        std::array<float*, 2> patterns;
    };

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

    /// Calls `visit` for each vector of the `Channels` that lie from `First` on in an embedding, in each
    /// side's view of the point, with its place among them and the table entries that add up to it.
    template <int First, int Channels>
    HWY_INLINE void forBothViews(const PointInputs& point, auto& lines, auto& patterns, auto visit) const
    {
        for (const bool isOwn : {true, false}) {
            forEachVector<Channels>([&](std::size_t at) {
                const auto line = [&](int direction) {
                    const int index =
                        isOwn ? point.lines[direction] : m_lines[point.lines[direction]].reversed;
                    return &lines[index][First + lineKindOf(direction) * Channels + at];
                };
                const int view = isOwn ? 0 : Channels;
                visit(view + at, Terms{{line(0), line(1), line(2), line(3)},
                                       {&patterns[point.ownPattern][First + view + at],
                                        &patterns[point.enemyPattern][First + Channels - view + at]}});
            });
        }
    }

    Row<headInputCount> headInputs(const Sample& sample)
    {
        auto& lines = m_tables.lines.values;
        auto& patterns = m_tables.patterns.values;
        Row<headInputCount> inputs{};
        for (std::size_t index = 0; index < sample.points.size(); ++index) {
            const PointInputs point = sample.points[index];
            forBothViews<0, channelCount>(point, lines, patterns, [&](std::size_t at, const Terms& terms) {
                Floats sum = load(terms.patterns[0]) + load(terms.patterns[1]);
                for (const float* line : terms.lines)
                    sum += load(line);
                store(clipped(sum), &m_tables.features[index][at]);
            });
            TrackLayer::Sent& sent = m_tables.tracks.sent(index);
            forBothViews<featureCount, signalChannelCount>(
                point, lines, patterns, [&](std::size_t at, const Terms& terms) {
                    const Floats ofPatterns = load(terms.patterns[0]) + load(terms.patterns[1]);
                    for (int direction = 0; direction < directionCount; ++direction)
                        store(clipped(ofPatterns + load(terms.lines[direction])), &sent[direction][at]);
                });
        }
        for (const Row<embeddingSize>& features : std::span(m_tables.features).first(sample.points.size()))
            addScaled<featureCount>(inputs.data(), features.data(), 1.0F / poolDivisor);
        std::ranges::copy(m_tables.tracks.pool(sample.points), inputs.begin() + featureCount);
        std::ranges::copy(sample.facts, inputs.begin() + embeddingSize);
        return activated<headInputCount>(inputs);
    }

    void findMoveErrors(const Sample& sample, const Row<embeddingSize>& worth, Losses& losses)
    {
        m_moveErrors.assign(sample.points.size(), 0);
        if (!sample.bestMove)
            return;
        constexpr float never = -1e9F;
        for (std::size_t index = 0; index < sample.points.size(); ++index) {
            const PointInputs& point = sample.points[index];
            if (point.isOption)
                m_tables.tracks.findEchoes(point, index, &m_tables.features[index][featureCount]);
            m_moveErrors[index] = !point.isOption
                                      ? never
                                      : dot<embeddingSize>(m_tables.features[index].data(), worth.data()) +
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
        losses.move.add(std::log(total) - ofBest);
    }

    Row<embeddingSize> gradientOfWorth(const Sample& sample, Floating& gradient) const
    {
        Row<embeddingSize> ofWorth{};
        for (std::size_t index = 0; index < sample.points.size(); ++index) {
            const float error = m_moveErrors[index];
            if (error == 0)
                continue;
            addScaled<embeddingSize>(ofWorth.data(), m_tables.features[index].data(), error);
            gradient.nearLastMove[sample.situation][sample.points[index].nearLastMove] += error;
            gradient.nearOwnMove[sample.situation][sample.points[index].nearOwnMove] += error;
        }
        return ofWorth;
    }

    void backToTables(const Sample& sample, const Row<headInputCount>& ofInputs,
                      const Row<embeddingSize>& worth)
    {
        auto& lines = m_tables.lines.gradients;
        auto& patterns = m_tables.patterns.gradients;
        Row<featureCount> ofPool{};
        addScaled<featureCount>(ofPool.data(), ofInputs.data(), 1.0F / poolDivisor);
        m_tables.tracks.goBack(sample.points, m_moveErrors, &ofInputs[featureCount], &worth[featureCount]);
        for (std::size_t index = 0; index < sample.points.size(); ++index) {
            const PointInputs point = sample.points[index];
            const Floats error = hn::Set(floats, m_moveErrors[index]);
            forBothViews<0, channelCount>(point, lines, patterns, [&](std::size_t at, const Terms& terms) {
                const Floats passed = unlessClipped(hn::MulAdd(error, load(&worth[at]), load(&ofPool[at])),
                                                    load(&m_tables.features[index][at]), maxFeature);
                for (float* line : terms.lines)
                    addTo(line, passed);
                for (float* pattern : terms.patterns)
                    addTo(pattern, passed);
            });
            const TrackLayer::Sent& ofSent = m_tables.tracks.sent(index);
            forBothViews<featureCount, signalChannelCount>(
                point, lines, patterns, [&](std::size_t at, const Terms& terms) {
                    Floats sum = hn::Zero(floats);
                    for (int direction = 0; direction < directionCount; ++direction) {
                        const Floats passed = load(&ofSent[direction][at]);
                        addTo(terms.lines[direction], passed);
                        sum += passed;
                    }
                    for (float* pattern : terms.patterns)
                        addTo(pattern, sum);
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
