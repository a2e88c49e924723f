#include "ui/print/sheet_output.h"

#include "core/support/safe_files.h"

#include <QBuffer>
#include <QFileInfo>
#include <QPainter>
#include <QPdfWriter>
#include <QPrintEngine>
#include <QSvgGenerator>

namespace wuzi {

std::optional<SheetOutput::Format> SheetOutput::formatOf(const QString& path)
{
    const qsizetype index = QStringList{"png", "svg", "pdf"}.indexOf(QFileInfo(path).suffix().toLower());
    return index < 0 ? std::nullopt : std::optional(static_cast<Format>(index));
}

QString SheetOutput::unknownFormat(const QString& path)
{
    return tr("“%1” must end in .png, .svg or .pdf.").arg(QFileInfo(path).fileName());
}

QImage SheetOutput::picture(const Sheet& sheet, std::size_t page, int width)
{
    QImage image(width, qRound(width * sheet.size().height() / sheet.size().width()), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    sheet.paint(painter, image.rect(), page);
    return image;
}

QByteArray SheetOutput::svg(const Sheet& sheet)
{
    constexpr int pointsPerInch = 72;
    const QRectF page({}, sheet.paper.sizePoints());
    QBuffer buffer;
    QSvgGenerator generator;
    generator.setOutputDevice(&buffer);
    generator.setResolution(pointsPerInch);
    generator.setSize(sheet.paper.sizePoints());
    generator.setViewBox(page);
    // Qt 6.4 does not escape these two, so no text of the user's goes into them.
    generator.setTitle(tr("Diagram"));
    generator.setDescription("Wuzi");
    QPainter painter(&generator);
    painter.fillRect(page, Qt::white);
    sheet.paint(painter, page, 0);
    painter.end();
    // Browsers do not know Qt's name for it.
    return QByteArray(buffer.data()).replace(R"(font-family="Sans Serif")", R"(font-family="sans-serif")");
}

bool SheetOutput::print(const Sheet& sheet, QPagedPaintDevice& device, const Progress& progress)
{
    QPainter painter(&device);
    if (!painter.isActive())
        return false;
    const QRectF paper = device.pageLayout().fullRectPixels(device.logicalDpiX());
    const QSizeF trueSize = sheet.paper.sizePixels(device.logicalDpiX());
    QRectF place({}, trueSize.scaled(trueSize.boundedTo(paper.size()), Qt::KeepAspectRatio));
    place.moveCenter(paper.center());
    const QPageRanges wanted = device.pageRanges();
    bool isFirst = true;
    for (std::size_t page = 0; page < sheet.pages.size(); ++page) {
        if (progress && !progress(static_cast<int>(100 * page / sheet.pages.size())))
            return false;
        if (!wanted.isEmpty() && !wanted.contains(static_cast<int>(page) + 1))
            continue;
        if (!isFirst)
            device.newPage();
        isFirst = false;
        sheet.paint(painter, place, page);
    }
    return painter.end();
}

void SheetOutput::withholdPageListFromCups(QPrintEngine& engine)
{
    // Qt's private PPK_CupsOptions, a list of names and values in turn. Other engines have no such property.
    constexpr auto cupsOptions = static_cast<QPrintEngine::PrintEnginePropertyKey>(0xfe00);
    QStringList options = engine.property(cupsOptions).toStringList();
    for (qsizetype name = 0; name + 1 < options.size(); name += 2) {
        if (options[name] == u"page-ranges") {
            options.remove(name, 2);
            return engine.setProperty(cupsOptions, options);
        }
    }
}

QString SheetOutput::save(const Sheet& sheet, const QString& path, const Replacement& replacement,
                          const Progress& progress)
{
    const std::optional<Format> format = formatOf(path);
    if (!format)
        return unknownFormat(path);
    if (sheet.pages.empty())
        return sheet.refusal;
    if (format != Format::Pdf && sheet.pages.size() > 1)
        return tr("A sheet of several pages can only be saved as PDF.");
    if (QString refusal = refusalToReplace(path, replacement); !refusal.isEmpty())
        return refusal;
    if (format == Format::Svg)
        return replaceFile(path, svg(sheet));

    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    bool isPainted = false;
    if (format == Format::Png) {
        isPainted = picture(sheet).save(&buffer, "PNG");
    } else {
        QPdfWriter writer(&buffer);
        writer.setPageLayout({sheet.paper, QPageLayout::Portrait, {}});
        writer.setTitle(printableOnSheet(sheet.title));
        writer.setCreator("Wuzi");
        isPainted = print(sheet, writer, progress);
    }
    return isPainted ? replaceFile(path, buffer.data()) : tr("It was not finished.");
}

} // namespace wuzi
