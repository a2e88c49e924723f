#include "ui/place/widgets/encoding_dialog.h"

#include "core/record/formats/encodings.h"
#include "core/record/move_text.h"
#include "core/record/record_file.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QPlainTextEdit>

#include <algorithm>

namespace wuzi {
namespace {

/// The first texts that depend on the encoding.
QStringList foreignTexts(const Games& games)
{
    constexpr qsizetype maxTexts = 40;
    constexpr qsizetype maxLength = 200;
    QStringList texts;
    for (const GameRecord& game : games) {
        for (NodeId node = NodeId::Root; node != NodeId::None; node = game.tree.nextInTree(node)) {
            QStringList values{game.tree.label(node)};
            for (const Properties all = game.tree.properties(node); const Property& property : all)
                values += property.values;
            for (const QString& value : std::as_const(values)) {
                const QString text = printable(value.left(maxLength));
                if (std::ranges::any_of(text, [](QChar next) { return next > u'~'; }) &&
                    !texts.contains(text))
                    texts << text;
                if (texts.size() == maxTexts)
                    return texts;
            }
        }
    }
    return texts;
}

QStringList previewOf(const RecordSource& source, const QByteArray& encoding, const Progress& progress)
{
    const ReadResult read = readRecordFile(source.path, {.variant = source.variant,
                                                         .encoding = encoding,
                                                         .progress = progress,
                                                         .isRuleGiven = source.isRuleGiven});
    if (read.games.isEmpty())
        return {read.error};
    QStringList lines = foreignTexts(read.games);
    if (read.hasBadText)
        lines.prepend(EncodingDialog::tr("Some text is not valid in this encoding."));
    return lines.isEmpty() ? QStringList{EncodingDialog::tr("No text in this file depends on the encoding.")}
                           : lines;
}

} // namespace

EncodingDialog::EncodingDialog(QList<RecordSource> sources, const ReadResult& read, Purpose purpose,
                               QWidget* parent)
    : QDialog(parent),
      m_sources(std::move(sources)),
      m_encoding(new QComboBox(this)),
      m_preview(new QPlainTextEdit(this)),
      m_forAllLibraries(new QCheckBox(tr("Use it for &all RenLib libraries"), this))
{
    const bool isImport = purpose == Purpose::Import;
    setWindowTitle(isImport ? tr("Import with encoding") : tr("Reopen with encoding"));
    const QList<std::pair<QByteArray, QString>> choices{{"UTF-8", tr("Unicode")},
                                                        {"GB18030", tr("Simplified Chinese")},
                                                        {"Big5", tr("Traditional Chinese")},
                                                        {"Shift_JIS", tr("Japanese")},
                                                        {"EUC-KR", tr("Korean")},
                                                        {"windows-1251", tr("Cyrillic")},
                                                        {"windows-1252", tr("Western European")},
                                                        {"windows-1250", tr("Central European")},
                                                        {"windows-1257", tr("Baltic")},
                                                        {"windows-1258", tr("Vietnamese")},
                                                        {"UTF-16LE", tr("Unicode")}};
    for (const auto& [name, script] : choices) {
        if (const QByteArray known = encodingNamed(name); !known.isEmpty())
            m_encoding->addItem(tr("%1 (%2)").arg(script, name), known);
    }
    // One that has just failed is not worth a preview.
    const int present = std::max(0, m_encoding->findData(read.encoding));
    m_encoding->setCurrentIndex((present + (read.hasBadText ? 1 : 0)) % m_encoding->count());
    m_preview->setReadOnly(true);
    m_preview->setMinimumSize(fontMetrics().height() * 28, fontMetrics().height() * 14);
    m_forAllLibraries->setVisible(purpose == Purpose::ReopenLibrary);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    buttons->addButton(isImport ? tr("&Import") : tr("&Reopen"), QDialogButtonBox::AcceptRole);

    auto* form = new QFormLayout(this);
    form->addRow(tr("&Encoding:"), m_encoding);
    form->addRow(tr("&Preview:"), m_preview);
    form->addRow(QString(), m_forAllLibraries);
    form->addRow(buttons);
    connect(m_encoding, &QComboBox::currentIndexChanged, this, &EncodingDialog::startPreview);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    startPreview();
}

QByteArray EncodingDialog::encoding() const
{
    return m_encoding->currentData().toByteArray();
}

bool EncodingDialog::isForAllLibraries() const
{
    return m_forAllLibraries->isChecked();
}

void EncodingDialog::startPreview()
{
    m_preview->setPlainText(tr("Reading…"));
    m_previewing.start(
        [sources = m_sources, chosen = encoding()](const Progress& progress) {
            if (sources.size() == 1)
                return previewOf(sources.first(), chosen, progress).join(u'\n');
            constexpr qsizetype mostFiles = 1000;
            constexpr qsizetype textsOfEach = 3;
            QStringList lines;
            for (const RecordSource& source : sources.mid(0, mostFiles)) {
                if (progress(0))
                    lines << printable(QFileInfo(source.path).fileName()) + ": " +
                                 previewOf(source, chosen, progress).mid(0, textsOfEach).join(" · ");
            }
            return lines.join(u'\n');
        },
        [this](const QString& text) { m_preview->setPlainText(text); });
}

} // namespace wuzi
