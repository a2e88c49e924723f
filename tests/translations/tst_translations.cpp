#include "core/text/language.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>
#include <QXmlStreamReader>

using namespace wuzi;

namespace {

QSet<QString> placeholdersIn(const QString& text)
{
    QSet<QString> found;
    for (const QRegularExpressionMatch& match : QRegularExpression(R"(%L?(\d|n))").globalMatch(text))
        found << match.captured(1);
    return found;
}

} // namespace

class TranslationsTest : public QObject {
    Q_OBJECT

private slots:
    void everyStringIsTranslated_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("Simplified") << "wuzi_zh_CN.ts";
        QTest::newRow("Traditional") << "wuzi_zh_TW.ts";
    }

    /// Looks at the sources afresh, so that a string missing from the .ts file fails too.
    void everyStringIsTranslated()
    {
        const QTemporaryDir folder;
        QFETCH(QString, name);
        QFile file(folder.filePath(name));
        const QString root = WUZI_SOURCE_DIR;
        QVERIFY(QFile::copy(root + "/translations/" + name, file.fileName()));
        QCOMPARE(QProcess::execute(WUZI_LUPDATE, {"-silent", "-no-obsolete", "-I", root, root + "/app",
                                                  root + "/core", root + "/ui", "-ts", file.fileName()}),
                 0);
        QVERIFY(file.open(QIODevice::ReadOnly));

        QXmlStreamReader xml(&file);
        QString source;
        QStringList faulty;
        int checked = 0;
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (xml.name() == u"source") {
                source = xml.readElementText();
            } else if (xml.name() == u"translation") {
                const bool isFinished = !xml.attributes().hasAttribute("type");
                const QString text = xml.readElementText(QXmlStreamReader::IncludeChildElements);
                // lupdate leaves notes in braces where it has guessed from a similar string.
                if (!isFinished || text.isEmpty() || text.contains(u'{') ||
                    placeholdersIn(text) != placeholdersIn(source))
                    faulty << source;
                ++checked;
            }
        }
        QVERIFY(!xml.hasError() && checked > 200);
        QVERIFY2(faulty.isEmpty(), qPrintable(faulty.join(u'\n')));
    }

    void followsTheSystem()
    {
        QCOMPARE(Language::bestFor({"zh-Hans-CN", "en-US"}), "zh_CN");
        QCOMPARE(Language::bestFor({"fr-FR", "zh-TW"}), "zh_TW");
        QCOMPARE(Language::bestFor({"zh-HK"}), "zh_TW");
        QCOMPARE(Language::bestFor({"zh"}), "zh_CN");
        QCOMPARE(Language::bestFor({"en-GB", "zh-CN"}), "en");
        QCOMPARE(Language::bestFor({"fr-FR"}), "en");
    }
};

QTEST_GUILESS_MAIN(TranslationsTest)
#include "tst_translations.moc"
