#include "core/record/game_stream.h"
#include "tests/support/files.h"

#include <QStringEncoder>
#include <QTest>

using namespace wuzi;
using namespace wuzi::test;

namespace {

QByteArray numbered(const QByteArray& pattern, int count)
{
    QByteArray all;
    for (int number = 0; number < count; ++number)
        all += QByteArray(pattern).replace('#', QByteArray::number(number));
    return all;
}

} // namespace

class StreamingTest : public QObject {
    Q_OBJECT

private slots:
    void aLargeFileGivesWhatItGivesWhole_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<int>("games");
        QTest::addColumn<bool>("isInPieces");
        const QByteArray words = QByteArray(" 黑先 word").repeated(150);
        const QByteArray games = numbered("before #\n(;C[" + words + "];B[hh];W[hg])\n", 2500);
        const QByteArray tree =
            "(;GM[4];B[hh]" +
            numbered("(;W[aa]" + numbered("(;PB[P]PW[Q]B[bb]C[" + words + "])", 50) + ")", 60) + ")";
        QTest::newRow("variations that begin like games") << tree << 1 << false;
        QTest::newRow("a large game among small ones") << games + tree + games << 5001 << true;
        QTest::newRow("a long text between games")
            << games + QByteArray(3 << 20, '.') + games << 5000 << true;
        QTest::newRow("damage") << games + "(;B[hh] ?? )" + games << 2501 << true;
        QTest::newRow("a bad point") << games + "(;B[zz])" + games << 5001 << true;
        QTest::newRow("cut off") << games + "(;B[hh]C[" << 2501 << true;
        QStringEncoder utf16(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom);
        QTest::newRow("UTF-16") << QByteArray(utf16(QString::fromUtf8(games + games))) << 5000 << true;
        QTest::newRow("XML that mentions games")
            << "<database><games>" +
                   numbered("<!--" + words + "<game >--><game><move>h8</move><info><![CDATA[" + words +
                                "<game #>]]></info></game>\n",
                            2000) +
                   "<game></games>"
            << 2000 << true;
        QTest::newRow("tags with blank lines between them")
            << numbered("[Event \"" + words + "\"]\n\n[Black \"a#\"]\n\n1. h8 i9\n", 2500) << 2500 << true;
    }

    void aLargeFileGivesWhatItGivesWhole()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(int, games);
        QFETCH(bool, isInPieces);
        QVERIFY(bytes.size() > 4 << 20);
        const QTemporaryDir folder;
        const QString path = putFile(folder, "large", bytes);
        Games streamed;
        bool hasReportedMidway = false;
        const auto progress = [&](int /*percent*/) {
            hasReportedMidway |= !streamed.isEmpty() && streamed.size() < games / 2;
            return true;
        };
        const ReadResult read =
            streamRecordFile(path, {.progress = progress}, [&](const GameRecord& game) { streamed << game; });
        const ReadResult whole = readRecordFile(path);
        QCOMPARE(streamed.size(), games);
        QVERIFY(streamed == whole.games);
        QCOMPARE(read.error, whole.error);
        QCOMPARE(read.notices, whole.notices);
        QVERIFY(!read.hasBadText);
        QCOMPARE(hasReportedMidway, isInPieces);
    }

    void theLimitIsOnOneGameAndCancellingStops()
    {
        const QTemporaryDir folder;
        const QByteArray comment = "C[" + QByteArray(5000, 'x') + "]";
        int count = 0;
        const auto take = [&](const GameRecord& /*game*/) { ++count; };
        const ReadOptions limited{.limits = {.bytes = 2 << 20}};
        const QString many = putFile(folder, "many", numbered("(;" + comment + ")", 1000));
        QCOMPARE(streamRecordFile(many, limited, take).error, "");
        QCOMPARE(std::exchange(count, 0), 1000);
        const QString one = putFile(folder, "one", "(" + numbered(";" + comment, 1000) + ")");
        QCOMPARE(streamRecordFile(one, limited, take).error, "The file is over the limit of 2 MB.");
        QCOMPARE(count, 0);
        QCOMPARE(streamRecordFile(many, {.progress = [](int /*percent*/) { return false; }}, take).error,
                 "Reading was cancelled.");
        QVERIFY(count < 500);
    }
};

QTEST_GUILESS_MAIN(StreamingTest)
#include "tst_streaming.moc"
