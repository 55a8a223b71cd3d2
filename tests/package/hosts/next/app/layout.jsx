export const metadata = { title: 'A host', icons: 'data:,' };

export default function Layout({ children }) {
  return (
    <html lang="en">
      <body style={{ width: 640 }}>{children}</body>
    </html>
  );
}
