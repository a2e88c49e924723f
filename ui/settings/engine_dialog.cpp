#include "ui/settings/engine_dialog.h"

#include "core/record/move_text.h"
#include "ui/kit/widget_style.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QProcess>

namespace wuzi {

EngineDialog::EngineDialog(const EngineEntry& entry, QWidget* parent)
    : QDialog(parent),
      m_path(entry.path),
      m_name(new QLineEdit(entry.name, this)),
      m_arguments(new QLineEdit(entry.options.argumentLine(), this)),
      m_infos(new QPlainTextEdit(this)),
      m_problem(plainLabel(this))
{
    constexpr int longestName = 60;
    setWindowTitle(tr("Engine settings"));
    m_name->setMaxLength(longestName);
    for (const EngineOptions::Info& info : entry.options.infos)
        m_infos->appendPlainText(info.toString());
    m_infos->setTabChangesFocus(true);
    m_infos->setMinimumWidth(fontMetrics().height() * 20);
    m_infos->setMaximumHeight(fontMetrics().height() * 7);
    m_problem->setObjectName("problem");
    m_problem->hide();
    auto* program = new QLineEdit(printable(QDir::toNativeSeparators(entry.path)), this);
    program->setReadOnly(true);
    program->setFrame(false);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, this);
    setButtonKind(buttons->button(QDialogButtonBox::Ok), ButtonKind::Main);
    auto* form = new QFormLayout(this);
    form->addRow(tr("&Program:"), program);
    form->addRow(tr("&Name:"), m_name);
    form->addRow(QString(), quietLabel(this, tr("Under a new name it is added as a second engine.")));
    form->addRow(tr("&Arguments:"), m_arguments);
    form->addRow(QString(), quietLabel(this, tr("Put quotes around one that has spaces.")));
    form->addRow(tr("&INFO settings:"), m_infos);
    form->addRow(QString(), quietLabel(this, tr("A key and a value on each line, such as max_depth 12.")));
    form->addRow(m_problem);
    form->addRow(buttons);
    setTabOrder(program, m_name);
    setTabOrder(m_name, m_arguments);
    setTabOrder(m_arguments, m_infos);
    m_arguments->setFocus();
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

QStringList EngineDialog::infoLines() const
{
    QStringList lines = m_infos->toPlainText().split(u'\n');
    lines.removeIf([](const QString& line) { return line.trimmed().isEmpty(); });
    return lines;
}

EngineEntry EngineDialog::entry() const
{
    EngineEntry entry{
        printable(m_name->text()).simplified(), m_path, {QProcess::splitCommand(m_arguments->text())}};
    for (const QStringList lines = infoLines(); const QString& line : lines) {
        if (const auto info = EngineOptions::Info::parse(line))
            entry.options.infos << *info;
    }
    return entry;
}

void EngineDialog::accept()
{
    constexpr qsizetype longestQuote = 40;
    for (const QStringList lines = infoLines(); const QString& line : lines) {
        if (!EngineOptions::Info::parse(line)) {
            m_problem->setText(tr("“%1” is not a key and a value.").arg(printable(line.left(longestQuote))));
            m_problem->show();
            return m_infos->setFocus();
        }
    }
    QDialog::accept();
}

} // namespace wuzi
