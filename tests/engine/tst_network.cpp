#include "core/engine/network/evaluator.h"
#include "core/engine/search.h"
#include "core/engine/search/tuning.h"
#include "core/rules/symmetry.h"
#include "tests/engine/random_positions.h"
#include "tests/support/positions.h"

#include <QTest>

#include <hwy/targets.h>

#include <cmath>

using namespace wuzi;
using namespace wuzi::engine;
using namespace wuzi::test;

namespace {

/// The value, then the promise of each of `cells`.
std::vector<int> opinionOf(Evaluator& evaluator, const std::vector<Cell>& cells)
{
    std::vector<int> opinion(1 + cells.size(), evaluator.value());
    evaluator.promises(cells, opinion.data() + 1);
    return opinion;
}

std::vector<Cell> listOf(const CellSet& set)
{
    std::vector<Cell> cells;
    for (const Cell cell : set)
        cells.push_back(cell);
    return cells;
}

/// Plays and undoes at random, judging only some positions, so that the updates have moves to catch up on.
void compareWithPlainFromScratch(Variant variant, const Network& network)
{
    std::mt19937 random(1);
    FastBoard board(crowdedPosition(variant, 10, random));
    Evaluator evaluator(board, network);
    for (int step = 0; step < 100; ++step) {
        const std::vector<Cell> cells = listOf(board.vacancies());
        if (cells.empty() || (board.ply() > 0 && random() % 4 == 0)) {
            board.undo();
            evaluator.afterUndo();
        } else {
            const bool passes = board.mayPass() && !board.followsPass() && random() % 8 == 0;
            board.play(passes ? noCell : cells[random() % cells.size()]);
            evaluator.afterPlay();
        }
        if (random() % 2 == 0) {
            Evaluator fresh(board, network, plainKernels());
            QCOMPARE(opinionOf(evaluator, cells), opinionOf(fresh, cells));
        }
    }
}

/// Every weight is at one of its bounds, which would show any sum that overflows.
std::unique_ptr<Network> extremeNetwork()
{
    std::mt19937 random(2);
    std::array<std::int16_t, parameterCount> numbers{};
    std::ranges::generate(numbers, [&] { return (random() % 2 == 0 ? 1 : -1) * maxWeight * weightScale; });
    return std::make_unique<Network>(std::bit_cast<Weights>(numbers));
}

/// The length of a file's header, and of its checksum.
constexpr std::size_t framing = 8;

std::string withChecksum(std::string bytes)
{
    std::uint64_t checksum = 0;
    for (const unsigned char byte : bytes)
        checksum = scramble(checksum + byte);
    for (std::size_t index = 0; index < framing; ++index)
        bytes += static_cast<char>(checksum >> 8 * index);
    return bytes;
}

} // namespace

class NetworkTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { hwy::SetSupportedTargetsForTest(0); }

    void everyInstructionSetUpdatesToThePlainResult()
    {
        const auto extreme = extremeNetwork();
        for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
            qInfo("%s", hwy::TargetName(target));
            hwy::SetSupportedTargetsForTest(target);
            for (const Rule rule : allRules) {
                for (const int size : {5, 15, 22})
                    compareWithPlainFromScratch({rule, size}, Network::builtIn());
            }
            compareWithPlainFromScratch({Rule::Freestyle, maxBoardSize}, *extreme);
        }
    }

    void symmetricPositionsGetOneOpinion()
    {
        std::mt19937 random(3);
        for (const Rule rule : allRules) {
            const Position position = crowdedPosition({rule}, 16, random);
            const auto opinionUnder = [&](Symmetry symmetry) {
                Position image(position.variant());
                image.setToMove(position.toMove());
                std::vector<Cell> cells;
                for (const Point point : position.board().points()) {
                    const Point moved = transformed(point, symmetry, position.variant().size);
                    image.setStone(moved, position.board().at(point));
                    cells.push_back(cellOf(moved));
                }
                const FastBoard board(image);
                Evaluator evaluator(board);
                return opinionOf(evaluator, cells);
            };
            for (const Symmetry symmetry : allSymmetries)
                QCOMPARE(opinionUnder(symmetry), opinionUnder(allSymmetries.front()));
        }
    }

    void weightsSurviveTheirFile() { QCOMPARE(bytesOf(*parseWeights(builtInWeights())), builtInWeights()); }

    /// The sample is the network of release 0.1.0, and the numbers are what that release made of it.
    void weightsOfFormatOneJudgeAsTheyDid()
    {
        const auto network = loadNetwork(WUZI_SAMPLES "/wuzinet1.bin");
        const FastBoard board(played("n7m10o10o9l7k8l9l8m8"));
        Evaluator evaluator(board, *network);
        const std::vector<int> opinion =
            opinionOf(evaluator, {cellOf(at("k6")), cellOf(at("j8")), cellOf(at("m7"))});
        // That release kept its features in finer steps.
        const auto isNear = [](int now, int then) { return std::abs(now - then) <= 3 + std::abs(then) / 25; };
        QVERIFY(std::ranges::equal(opinion, std::array{-139, 150, -405, -55}, isNear));
    }

    void formatOneExpectsUsualSwingsAndKnowsNoDraws()
    {
        const auto network = loadNetwork(WUZI_SAMPLES "/wuzinet1.bin");
        const FastBoard board(played("n7m10o10o9l7k8l9l8m8"));
        Evaluator evaluator(board, *network);
        QCOMPARE(evaluator.judgement().rise.points(), usualSwing);
        QCOMPARE(evaluator.judgement().fall.points(), usualSwing);
        QVERIFY(!evaluator.drawishness());
    }

    void aSwingIsKeptToWithinAStep()
    {
        for (const double points : {10.0, 33.0, 64.0, 150.0, 500.0}) {
            const auto logarithm = static_cast<int>(activationScale * std::log(points / usualSwing));
            QVERIFY(std::abs(Swing::fromLogarithm(logarithm).points() / points - 1) < 0.15);
        }
        QCOMPARE(Swing::fromLogarithm(-100'000).step, 0);
        QCOMPARE(Swing::fromLogarithm(100'000).step, 31);
    }

    void aSearchPlaysWithTheNetworkItIsGiven()
    {
        const auto weights = parseWeights(builtInWeights());
        weights->verdicts.value = {{}, {weightScale}};
        Search search(1 << 16, {std::make_shared<Network>(*weights)});
        QCOMPARE(search.run({played("h8"), {.depth = 1}}).lines.at(0).score.points(),
                 -pointsPerLogOdds - Tuning().tempo);
        QVERIFY_THROWS_EXCEPTION(std::runtime_error, loadNetwork(WUZI_SAMPLES "/absent.bin"));
    }

    void statedSizesMustFitTheWeights()
    {
        const auto withChannels = [](int channels) {
            std::string bytes = builtInWeights();
            bytes[framing] = static_cast<char>(channels);
            bytes.resize(bytes.size() - framing);
            return withChecksum(bytes);
        };
        QCOMPARE(withChannels(channelCount), builtInWeights());
        for (const int channels : {channelCount - 1, channelCount + 1})
            QVERIFY_THROWS_EXCEPTION(std::invalid_argument, parseWeights(withChannels(channels)));
    }

    void damagedWeightsAreRefused()
    {
        const std::string whole(builtInWeights());
        std::string flipped = whole;
        flipped[whole.size() / 2] ^= 1;
        auto oversized = parseWeights(whole);
        oversized->verdicts.value.biases[0] = maxWeight * weightScale + 1;
        for (const std::string& bytes :
             {std::string(), whole.substr(0, 8), whole.substr(0, whole.size() - 1), whole + '\0', flipped,
              "WUZINET4" + whole.substr(8), bytesOf(*oversized)})
            QVERIFY_THROWS_EXCEPTION(std::invalid_argument, parseWeights(bytes));
    }
};

QTEST_APPLESS_MAIN(NetworkTest)
#include "tst_network.moc"
