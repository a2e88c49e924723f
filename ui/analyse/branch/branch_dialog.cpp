#include "ui/analyse/branch/branch_dialog.h"

#include "core/preparation/analysis_settings.h"
#include "ui/kit/widget_style.h"

#include <QCheckBox>
#include <QDateTime>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>

namespace wuzi {

BranchDialog::BranchDialog(BranchOutlook outlook, int seconds, QWidget* parent)
    : QDialog(parent),
      m_outlook(std::move(outlook)),
      m_seconds(new QSpinBox(this)),
      m_grows(new QCheckBox(tr("&Add the engine’s best replies to the record"), this)),
      m_depth(new QSpinBox(this)),
      m_replies(new QSpinBox(this)),
      m_margin(new QSpinBox(this)),
      m_sentence(plainLabel(this))
{
    setWindowTitle(tr("Analyse this branch"));
    const auto setUp = [this](QSpinBox* box, int least, int most, int value) {
        box->setRange(least, most);
        box->setValue(value);
        connect(box, &QSpinBox::valueChanged, this, &BranchDialog::showOutlook);
    };
    setUp(m_seconds, AnalysisSettings::secondsEach.least, AnalysisSettings::secondsEach.most, seconds);
    setUp(m_depth, 1, 20, 3);
    setUp(m_replies, 1, AnalysisSettings::lines.most, Growth().mostReplies);
    setUp(m_margin, 0, 50, qRound(100 * Growth().margin));
    m_margin->setSuffix("%");
    m_sentence->setObjectName("outlook");
    m_sentence->setMinimumSize(QSize(24, 3) * fontMetrics().height());
    connect(m_grows, &QCheckBox::toggled, this, &BranchDialog::showOutlook);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    buttons->addButton(tr("S&tart"), QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* form = new QFormLayout(this);
    form->addRow(tr("&Seconds for each position:"), m_seconds);
    form->addRow(m_grows);
    form->addRow(tr("&Moves from here:"), m_depth);
    form->addRow(tr("&Replies to each, at most:"), m_replies);
    form->addRow(tr("&Behind the best by at most:"), m_margin);
    form->addRow(m_sentence);
    form->addRow(buttons);
    m_seconds->selectAll();
    showOutlook();
}

std::chrono::seconds BranchDialog::time() const
{
    return std::chrono::seconds(m_seconds->value());
}

Growth BranchDialog::growth() const
{
    return {m_grows->isChecked() ? m_depth->value() : 0, m_replies->value(), m_margin->value() / 100.0};
}

QString BranchDialog::end() const
{
    // Rounded up to the minute.
    const QDateTime end = QDateTime::currentDateTime().addSecs(searches() * time().count() + 59);
    return end.date() == QDate::currentDate() ? QLocale().toString(end.time(), QLocale::ShortFormat)
                                              : QLocale().toString(end, QLocale::ShortFormat);
}

void BranchDialog::showOutlook()
{
    for (QSpinBox* box : {m_depth, m_replies, m_margin})
        box->setEnabled(m_grows->isChecked());
    const QString work =
        m_grows->isChecked()
            ? tr("Positions in the branch: %L1. Searches to make: at most %L2. It will end by about %3.")
            : tr("Positions in the branch: %L1. Still to search: %L2. It will end by about %3.");
    m_sentence->setText(work.arg(m_outlook.positions).arg(searches()).arg(end()));
}

} // namespace wuzi
